import Swiper from 'swiper';
import 'swiper/css';
import { Keyboard, Mousewheel } from 'swiper/modules';
import { GAME, show } from './plain.js';

const slides = [GAME, 'Next'].map((slide) => `<div class="swiper-slide">${slide}</div>`).join('');
const root = await show(`<div class="swiper"><div class="swiper-wrapper">${slides}</div></div>`);
const swiper = new Swiper(root, { modules: [Keyboard, Mousewheel], keyboard: true, mousewheel: true });
let moved = false;
swiper.on('sliderMove slideChange', () => (moved = true));
window.disturbed = () => moved;
