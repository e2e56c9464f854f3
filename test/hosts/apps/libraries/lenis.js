import Lenis from 'lenis';
import { GAME, show } from './plain.js';

await show(`<div style="height:3000px">${GAME}</div>`);
const lenis = new Lenis({ autoRaf: true, syncTouch: true });
window.disturbed = () => lenis.targetScroll > 0;
