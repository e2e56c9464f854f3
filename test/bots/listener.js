import { STEPS_PER_SECOND } from './hands.js';

const REACTION_STEPS = 0.25 * STEPS_PER_SECOND;
const TAP_STEPS = 10;

/**
 * Plays by ear and never steers. Each step it is given the cue notes and the types of the events that make a
 * sound, and nothing else. It casts a moment after any note of `lowestPitch` or above, and taps from a bite to its end.
 */
export function listener(random, lowestPitch) {
  let step = 0;
  let castAt = -1;
  let fighting = false;
  return (notes, sounds) => {
    step++;
    if (sounds.includes('bite')) fighting = true;
    if (sounds.includes('throw') || sounds.includes('escape')) fighting = false;
    const chime = notes.some(({ pitch }) => pitch >= lowestPitch);
    if (chime && !fighting && castAt < step) castAt = step + REACTION_STEPS + Math.round((random() - 0.5) * 6);
    return { steer: 0, press: fighting ? step % TAP_STEPS === 0 : step === castAt };
  };
}
