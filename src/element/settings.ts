import { RULE_DEFAULTS, RULE_READERS } from '../engine/rules.js';
import { flag, oneOf, readValue, text, type Reader } from '../engine/values.js';
import type { Theme } from '../render/scenery/palettes.js';

export type ProfileName = 'auto' | 'desktop' | 'mobile';

interface Values {
  duration: number;
  winScore: number;
  profile: ProfileName;
  /** Empty for a new one each round. */
  seed: string;
  endOnWin: boolean;
  muted: boolean;
  storage: string;
  theme: Theme;
}

const DEFAULTS: Values = {
  ...RULE_DEFAULTS,
  profile: 'auto',
  seed: '',
  muted: false,
  storage: 'default',
  theme: 'day',
};

const storageName = text(128);

const READERS: { [Name in keyof Values]: Reader<Values[Name]> } = {
  ...RULE_READERS,
  profile: oneOf('auto', 'desktop', 'mobile'),
  muted: flag('muted'),
  // Whoever writes storage="false" does not want records kept under that name.
  storage: {
    ...storageName,
    read: (name) => (/^(false|no|none)$/i.test(name) ? 'off' : storageName.read(name.toLowerCase())),
  },
  theme: oneOf('day', 'sunset', 'night'),
};

/** What the host has asked for, read once into clean values. */
export class Settings {
  readonly values = { ...DEFAULTS };
  /** Frameworks set the same value at every render, and one warning is enough. */
  readonly #warned = new Set<string>();

  set<Name extends keyof Values>(name: Name, value: unknown): void {
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    this.values[name] = DEFAULTS[name];
    try {
      this.values[name] = readValue(attribute, READERS[name], value) ?? DEFAULTS[name];
    } catch (error) {
      this.warn(`${(error as Error).message}. Using the default.`);
    }
  }

  warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<fishing-time>: ${message}`);
    this.#warned.add(message);
  }
}
