import type { Fish } from './fish.js';
import type { Rules } from './rules.js';
import { Scoring } from './scoring.js';
import { Spawner } from './spawner.js';

const GLANCE_SECONDS = 0.5;

/** What all the good catches in a round are worth together, with any extra time that they can buy. */
export function pointsOnOffer(rules: Rules): number {
  const ignore = (): void => {};
  const spawner = new Spawner(rules, false, new Scoring(rules, 0, false, ignore), ignore);
  const seen = new Set<Fish>();
  const seconds = rules.duration * (rules.roster.some((species) => species.seconds) ? 2 : 1);
  for (let at = 0; at < seconds; at += GLANCE_SECONDS) {
    for (const fish of spawner.fish) seen.add(fish);
    spawner.step(GLANCE_SECONDS);
  }
  return [...seen].reduce((sum, { species }) => sum + Math.max(0, species.points), 0);
}
