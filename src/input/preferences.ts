import { REELING, type Reeling } from './assists.js';

/** What the player, rather than the host, has chosen. */
export interface Preferences {
  readonly reeling: Reeling;
  readonly oneButton: boolean;
  readonly halfSpeed: boolean;
  readonly practice: boolean;
  readonly cues: boolean;
  /** From 0 to 100. */
  readonly volume: number;
}

/** Takes what is sound in stored preferences, and the default for the rest. */
export function readPreferences(stored: (name: keyof Preferences) => unknown): Preferences {
  const volume = stored('volume');
  return {
    reeling: REELING.find((mode) => mode === stored('reeling')) ?? 'tap',
    oneButton: stored('oneButton') === true,
    halfSpeed: stored('halfSpeed') === true,
    practice: stored('practice') === true,
    cues: stored('cues') === true,
    volume: typeof volume === 'number' && volume >= 0 && volume <= 100 ? volume : 80,
  };
}

export function isAssisted({ reeling, oneButton, halfSpeed, cues }: Preferences): boolean {
  return reeling !== 'tap' || oneButton || halfSpeed || cues;
}
