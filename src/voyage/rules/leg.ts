import type { Species } from '../../content/species.js';
import { FIRST_STEER, SYMBOLS } from '../../engine/replay/format.js';
import { Round } from '../../engine/round.js';
import type { Rules } from '../../engine/rules.js';
import { FIELDS } from '../../engine/rulesets/rules-2/fields.js';
import { TUNING } from '../../engine/rulesets/rules-2/tuning.js';
import type { Tuning } from '../../engine/rulesets/ruleset.js';
import type { Chart } from './route.js';

export const VOYAGE_VERSION = 1;

/** One stretch of a voyage: a tide, or the choice of a crate. */
export class Leg extends Round {
  /** Once it is over: its part of the voyage's replay, which begins with the tiller in the middle. */
  get inputs(): string {
    return SYMBOLS[FIRST_STEER + 1] + this.recorder.finish();
  }
}

interface Plan extends Pick<Rules, 'duration' | 'winScore' | 'endOnWin'> {
  readonly name: string;
  readonly roster: readonly Species[];
  readonly tuning?: Partial<Tuning>;
}

/** The classic rules, with nothing dealt: a chain needs steady traffic of every size. */
export function rulesOfLeg({ seed, field }: Chart, { name, tuning, ...plan }: Plan): Rules {
  const ruleset = {
    version: VOYAGE_VERSION,
    fields: FIELDS,
    tuning: { ...TUNING, ...tuning },
    fingerprint: ({ id }: Species) => id,
  };
  return { ...plan, seed: `${name} ${seed}`, field, stars: [], ruleset, warnings: [] };
}
