import { oneOf } from '../../config/readers.js';
import { readValue, valueOrThrow, type Typed } from '../../config/values.js';
import { REEF_NUMBERS } from '../../content/reef/numbers.js';
import { CRATE_NUMBERS, FLOE_NUMBERS, LEGEND_NUMBERS, PLACE_NUMBERS } from '../../content/voyage/numbers.js';
import { playAgain, type Refusal } from '../../engine/replay/check.js';
import { readRules, type RuleOptions } from '../../engine/rules.js';
import { RELEASES } from '../../engine/rulesets/released.js';
import { chartFor, type Wildlife } from './chart.js';
import type { VoyageOutcome } from './events.js';
import { GEAR, type Gear } from './gear.js';
import { VOYAGE_VERSION } from './leg.js';
import { newLog, Voyage, VOYAGE_FORMAT } from './voyage.js';

const WILDLIFE: Wildlife = {
  places: { reef: { id: 'reef', species: REEF_NUMBERS }, ...PLACE_NUMBERS },
  legends: LEGEND_NUMBERS,
  floe: FLOE_NUMBERS,
  crate: CRATE_NUMBERS,
};

/** It reads the host's catches, whatever the newest rules come to be. */
const RULES_2 = RELEASES[1]!;

export interface VoyageOptions extends Pick<RuleOptions, 'seed' | 'field' | 'species'> {
  /** What is on board from the start, or `none`. */
  readonly gear?: Typed<Gear | 'none'>;
}

export type VoyageVerdict =
  ({ readonly ok: true; readonly warnings: readonly string[] } & Omit<VoyageOutcome, 'seed' | 'replay'>) | Refusal;

/** A voyage from options as people type them. It throws a RangeError for one that it cannot read. */
export class ReleasedVoyage extends Voyage {
  /** The host's species that were skipped, and why. */
  readonly warnings: readonly string[];

  constructor({ seed, field, species, gear }: VoyageOptions) {
    const rules = readRules({ seed, field, species }, RULES_2.reef);
    const chosen = valueOrThrow(readValue('gear', oneOf('none', ...GEAR), gear));
    super(chartFor(rules, WILDLIFE), newLog(rules.seed, chosen === 'none' ? undefined : chosen));
    this.warnings = rules.warnings;
  }
}

/**
 * Plays a voyage's inputs again, and gives the score that they earn. The replay chooses only the field and the
 * starting gear, unless the caller fixes those too. It never throws.
 */
export function verifyVoyage(replay: unknown, options: VoyageOptions): VoyageVerdict {
  const played = playAgain(replay, {
    format: VOYAGE_FORMAT,
    versions: [`${VOYAGE_VERSION}`],
    begin({ field, rules }) {
      const gear = options?.gear ?? GEAR.find((kind) => rules.endsWith(`-${kind}`));
      const voyage = new ReleasedVoyage({ ...options, field: options?.field ?? field, gear });
      return [voyage, voyage.label];
    },
  });
  if (!played.ok) return played;
  const { result, score, tides, route, bestChain, legends, gear, field } = played.game.outcome!;
  return { ok: true, result, score, tides, route, bestChain, legends, gear, field, warnings: played.game.warnings };
}
