// `fishing-time/engine`. Nothing that it imports holds a drawing.
import { RELEASES } from './rulesets/released.js';

export type { SpeciesDefinition } from '../config/definition.js';
export { eye, INK, posed, type Art, type Mark, type Part } from '../content/art.js';
export type { Lane, Rarity, Species } from '../content/species.js';
export type { Boat, BoatState } from './boat.js';
export type { CatchDetail, EscapeDetail, Outcome, RoundEvent, ScoreDetail } from './events.js';
export type { Field, FieldId } from './fields.js';
export type { Fish } from './fish.js';
export type { HookState } from './hook-state.js';
export type { Hook } from './hook.js';
export { ReleasedRound as Round, type RoundOptions } from './released-round.js';
export { MAX_REPLAY_LENGTH } from './replay/check.js';
export { verifyReplay, type Verdict, type VerifyOptions } from './replay/verify.js';
export type { Input } from './round.js';
export type { Rules } from './rules.js';

/** The fields and the built-in species of the newest rules. */
export const { fields: FIELDS, species: SPECIES } = RELEASES.at(-1)!.reef;
