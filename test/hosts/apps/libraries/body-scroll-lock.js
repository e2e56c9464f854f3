import { GAME, show } from './plain.js';

// It takes touches only on an iPhone, which it tells by this as it loads.
Object.defineProperty(navigator, 'platform', { value: 'iPhone' });
const { disableBodyScroll } = await import('body-scroll-lock');
disableBodyScroll(await show(`<div class="box">${GAME}</div>`));
window.disturbed = () => false;
