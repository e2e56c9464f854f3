import { FIELD_IDS, type FieldId } from '../fields.js';
import type { Input } from '../round.js';
import { FIRST_STEER, FIRST_WAIT, seal, SYMBOLS, type Label } from './format.js';

/** Above the longest round there can be with a new input at every step. An hour of fast tapping is 55,000. */
export const MAX_REPLAY_LENGTH = 1_000_000;

export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

interface Game {
  readonly over: boolean;
  step(input: Input): unknown;
}

/** One kind of replay. */
interface Kind<Played> {
  readonly format: string;
  readonly versions: readonly string[];
  /** Makes the game by the caller's options, and gives the label that its replay should have. It may throw. */
  readonly begin: (claimed: Label & { readonly field: FieldId }) => readonly [Played, Label];
}

const MISMATCHES: readonly (readonly [keyof Label, string])[] = [
  ['version', 'The replay is from another version of the rules.'],
  ['seed', 'The replay is for another seed.'],
  ['rules', 'The replay was played by other rules.'],
  ['field', 'The replay was played on another field.'],
];

const refuse = (reason: string): Refusal => ({ ok: false, reason });

/** Plays the inputs, and returns whether they end exactly when the game does. */
function playInputs(game: Game, inputs: string): boolean {
  const input = { steer: 0, press: false };
  for (const symbol of inputs) {
    const value = SYMBOLS.indexOf(symbol);
    if (value >= FIRST_STEER) {
      input.steer = value - FIRST_STEER - 1;
      continue;
    }
    for (let left = value % FIRST_WAIT; left >= 0; left--) {
      if (game.over) return false;
      input.press = value < FIRST_WAIT && !left;
      game.step(input);
    }
  }
  return game.over;
}

/** Gives the game that a replay's inputs have played to its end, or the reason why they cannot. It never throws. */
export function playAgain<Played extends Game>(
  replay: unknown,
  kind: Kind<Played>,
): { ok: true; game: Played } | Refusal {
  if (typeof replay !== 'string') return refuse('The replay is not text.');
  if (replay.length > MAX_REPLAY_LENGTH) return refuse(`The replay is longer than ${MAX_REPLAY_LENGTH} characters.`);
  // Mail and editors break long lines.
  const text = replay.replace(/\s+/g, '');
  const parts = text.split('.', 8);
  const [format = '', version = '', field = '', seed = '', rules = '', inputs = ''] = parts;
  const claimed = { format, version, field: field as FieldId, seed, rules };
  if (!/^f[tv]\d+$/.test(format)) return refuse('This is not a replay.');
  if (format[1] !== kind.format[1]) return refuse('The replay is of another mode of the game.');
  if (format !== kind.format) return refuse('The replay is in an unknown format version.');
  if (parts.length > 2 && !kind.versions.includes(version))
    return refuse('The replay is from an unknown version of the rules.');
  if (text !== seal(claimed, inputs) || /[^\w-]/.test(inputs) || !FIELD_IDS.includes(claimed.field))
    return refuse('The replay is cut short or garbled.');

  let game: Played, expected: Label;
  try {
    [game, expected] = kind.begin(claimed);
  } catch (error) {
    return refuse(`The options cannot be used: ${(error as Error).message}.`);
  }
  const mismatch = MISMATCHES.find(([part]) => claimed[part] !== expected[part]);
  if (mismatch) return refuse(mismatch[1]);
  return playInputs(game, inputs) ? { ok: true, game } : refuse('The inputs do not last as long as the round.');
}
