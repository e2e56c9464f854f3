import { createFocusTrap } from 'focus-trap';
import { CLOSE, GAME, show } from './plain.js';

const trap = createFocusTrap(await show(`<div class="box" role="dialog">${GAME}${CLOSE}</div>`)).activate();
window.disturbed = () => !trap.active;
