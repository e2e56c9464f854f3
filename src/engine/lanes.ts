import type { Species } from '../content/species.js';
import type { Fish } from './fish.js';
import { lerp } from './maths.js';
import type { Random } from './random.js';
import type { Rules } from './rules.js';

export const LARGEST_SCHOOL = 3;

export type MakeFish = (species: Species, direction: number, speed: number) => Fish;

/**
 * Makes one fish, or a school of up to `most`, about to cross a lane. `headStart` gives how far outside the field
 * the first one's nose is, for its speed.
 */
export function sendAcross(
  { field, ruleset }: Rules,
  makeFish: MakeFish,
  species: Species,
  lane: number,
  random: Random,
  most: number,
  headStart: (speed: number) => number,
): Fish[] {
  const top = field.laneEdges[lane]! * field.height;
  const bottom = field.laneEdges[lane + 1]! * field.height;
  const direction = lane % 2 ? -1 : 1;
  const speed = random(...species.speed) * field.swimScale;
  const school =
    species.schools && random() < ruleset.tuning.traffic.schoolChance ? Math.floor(random(2, LARGEST_SCHOOL + 1)) : 1;
  return Array.from({ length: Math.min(school, most) }, (_, i) => {
    const fish = makeFish(species, direction, speed);
    const behind = fish.width * (0.5 + i * 1.05) + headStart(speed);
    const lowest = field.laneEdges[5] * field.height - fish.height / 2;
    const highest = field.waterline + fish.height / 2;
    const y = species.walks ? bottom - fish.height / 2 : lerp(top, bottom, random(0.2, 0.8));
    fish.x = direction > 0 ? -behind : field.width + behind;
    fish.y = fish.laneY = Math.max(highest, Math.min(y, lowest));
    return fish;
  });
}
