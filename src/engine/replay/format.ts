import { hash } from '../random.js';
import type { Rules } from '../rules.js';

/**
 * A replay is `ft<format>.<rules version>.<field>.<seed>.<rules>.<inputs>.<checksum>`, where the seed and the rules
 * are hashes.
 */
export const FORMAT = 'ft1';

/** One of these for each thing that the player does. */
export const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Symbols below this are that many quiet steps and then a press. */
export const FIRST_WAIT = 32;
/** Symbols from FIRST_WAIT to here are 1, 2, 3… quiet steps. These last three steer left, nowhere and right. */
export const FIRST_STEER = 61;

export function digest(text: string): string {
  return hash(text).toString(36);
}

/** All that a replay says of itself. */
export interface Label {
  readonly format: string;
  readonly version: string;
  readonly field: string;
  readonly seed: string;
  readonly rules: string;
}

/** Its `rules` covers all that decides a round, and nothing that only shows: names and pictures may differ. */
export function labelOf({ seed, field, duration, winScore, endOnWin, roster, ruleset }: Rules): Label {
  return {
    format: FORMAT,
    version: `${ruleset.version}`,
    field: field.id,
    seed: digest(seed.toLowerCase()),
    rules: digest([duration, winScore, endOnWin, roster.map(ruleset.fingerprint)].join()),
  };
}

export function seal({ format, version, field, seed, rules }: Label, inputs: string): string {
  const body = [format, version, field, seed, rules, inputs].join('.');
  return `${body}.${digest(body)}`;
}
