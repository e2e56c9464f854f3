import { REELING, type Reeling } from './assists.js';

/** What the player, rather than the host, has chosen. */
export interface Preferences {
  readonly reeling: Reeling;
  readonly oneButton: boolean;
  readonly halfSpeed: boolean;
  readonly practice: boolean;
  readonly cues: boolean;
  /** Undefined until the player has used the mute button. */
  readonly muted: boolean | undefined;
  /** From 0 to 100: of all sound, and of the music within it. */
  readonly volume: number;
  readonly music: number;
}

/** Takes what is sound in stored preferences, and the default for the rest. */
export function readPreferences(stored: (name: keyof Preferences) => unknown): Preferences {
  const level = (value: unknown, usual: number): number =>
    typeof value === 'number' && value >= 0 && value <= 100 ? value : usual;
  return {
    reeling: REELING.find((mode) => mode === stored('reeling')) ?? 'tap',
    oneButton: stored('oneButton') === true,
    halfSpeed: stored('halfSpeed') === true,
    practice: stored('practice') === true,
    cues: stored('cues') === true,
    muted: [true, false].find((choice) => choice === stored('muted')),
    volume: level(stored('volume'), 80),
    music: level(stored('music'), 60),
  };
}

export function isAssisted({ reeling, oneButton, halfSpeed, cues }: Preferences): boolean {
  return reeling !== 'tap' || oneButton || halfSpeed || cues;
}
