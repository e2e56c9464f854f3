import EmblaCarousel from 'embla-carousel';
import { GAME, show } from './plain.js';

const slides = [GAME, 'Next'].map((slide) => `<div style="flex:0 0 100%;min-width:0">${slide}</div>`).join('');
const root = await show(
  `<div style="overflow:hidden"><div style="display:flex;touch-action:pan-y">${slides}</div></div>`,
);
let dragged = false;
EmblaCarousel(root).on('pointerDown', () => (dragged = true));
window.disturbed = () => dragged;
