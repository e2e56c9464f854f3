import { sine } from './maths.js';

export const MAX_SWING_RADIANS = Math.PI / 6;
const SWING_SECONDS = 2.6;
/** How fast the phase of the swing advances. */
export const PHASE_PER_SECOND = (2 * Math.PI) / SWING_SECONDS;

/** The angle of an idle hook. */
export function swingAt(phase: number): number {
  return MAX_SWING_RADIANS * sine(phase);
}
