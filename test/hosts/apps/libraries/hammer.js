import Hammer from 'hammerjs';
import { GAME, show } from './plain.js';

let panned = false;
new Hammer(await show(`<div>${GAME}</div>`)).on('panstart', () => (panned = true));
window.disturbed = () => panned;
