export { delay, finger, normal } from '../../dist/lib/balance/hands.js';
export { STEPS_PER_SECOND } from '../../dist/lib/engine/maths.js';
