import type { Fish } from './fish.js';

import { cosine, sine } from './maths.js';
import type { Round } from './round.js';

/** What a cast would meet if it were made `seconds` from now, with the boat still and every fish on its course. */
export function foresee(
  { hook, boat, fish: water, rules: { field, ruleset } }: Round,
  seconds: number,
): Fish | undefined {
  if (hook.state !== 'IDLE') return undefined;
  const angle = hook.angleIn(seconds);
  let first: Fish | undefined;
  for (const fish of water) {
    const rope = (fish.y - boat.tipY) / cosine(angle);
    const x = boat.tipX + rope * sine(angle);
    const fishX =
      fish.x + fish.velocity * (seconds + (rope - hook.rope) / (ruleset.tuning.hook.castSpeed * field.lineScale));
    const meets = x > 0 && x < field.width && Math.abs(fishX - x) < (fish.width + fish.height * Math.abs(angle)) / 2;
    if (meets && fish.y < (first?.y ?? Infinity)) first = fish;
  }
  return first;
}
