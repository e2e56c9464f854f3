import type { SpeciesDefinition } from '../engine/definition.js';
import { flag, oneOf, text } from '../engine/readers.js';
import { CLASSIC, rosterReader } from '../engine/roster.js';
import { RULE_DEFAULTS, RULE_READERS } from '../engine/rules.js';
import { readValue, type Reader } from '../engine/values.js';
import { MESSAGES } from '../i18n/messages.js';
import type { Messages } from '../i18n/translator.js';
import type { Theme } from '../render/scenery/palettes.js';

import { linkReader } from './share-link.js';

export type ProfileName = 'auto' | 'desktop' | 'mobile';

interface Typable {
  duration: number;
  winScore: number;
  profile: ProfileName;
  /** Empty for a new one each round. */
  seed: string;
  endOnWin: boolean;
  muted: boolean;
  storage: string;
  theme: Theme;
  /** `classic`, `none`, or ids with spaces between them. */
  roster: string;
  share: boolean;
  shareUrl: string;
}

const DEFAULTS: Typable = {
  ...RULE_DEFAULTS,
  profile: 'auto',
  seed: '',
  muted: false,
  storage: 'default',
  theme: 'day',
  roster: 'classic',
  share: true,
  shareUrl: '',
};

const READERS: { [Name in keyof Typable]: Reader<Typable[Name]> } = {
  ...RULE_READERS,
  profile: oneOf('auto', 'desktop', 'mobile'),
  muted: flag('muted'),
  share: flag('share'),
  shareUrl: linkReader,
  storage: {
    allowed: text(128).allowed,
    // Whoever writes storage="false" does not want records kept under that name.
    read: (name) => (flag('').read(name) === false || name === 'none' ? 'off' : text(128).read(name)),
  },
  theme: oneOf('day', 'sunset', 'night'),
  roster: {
    allowed: rosterReader.allowed,
    read(typed) {
      const ids = rosterReader.read(typed);
      return ids && (ids.length === CLASSIC.length ? 'classic' : ids.join(' ') || 'none');
    },
  },
};

/** What the host has asked for, read once into clean values. */
export class Settings {
  readonly values: Typable & { species: readonly SpeciesDefinition[]; messages: Messages } = {
    ...DEFAULTS,
    species: [],
    messages: {},
  };
  /** Frameworks set the same value at every render, and one warning is enough. */
  readonly #warned = new Set<string>();

  set<Name extends keyof Typable>(name: Name, value: unknown): void {
    const values: Typable = this.values;
    values[name] = DEFAULTS[name];
    try {
      values[name] = readValue(name.replace(/[A-Z]/g, '-$&').toLowerCase(), READERS[name], value) ?? DEFAULTS[name];
    } catch (error) {
      this.refuse(error);
    }
  }

  setSpecies(value: unknown): void {
    // A copy, so that setting the same array again after changing it counts as a change.
    this.values.species = [this.#readJson('species', value) ?? []].flat();
  }

  setMessages(value: unknown): void {
    const entries = Object.entries(this.#readJson('messages', value) ?? {}).filter(
      ([key, message]: [string, unknown]) => {
        const known = Object.hasOwn(MESSAGES, key) || key.startsWith('species.');
        const forms = typeof message === 'object' && message && 'other' in message ? Object.values(message) : [message];
        if (known && forms.every((form) => typeof form === 'string')) return true;
        return (
          message != null &&
          this.warn(
            `Skipped messages.${key}: ${known ? 'it should be text, or plural forms with "other"' : 'there is no such text'}.`,
          )
        );
      },
    );
    // Frameworks make a new object at every render, and a new translator would repaint everything.
    const messages = Object.fromEntries(entries);
    if (JSON.stringify(messages) !== JSON.stringify(this.values.messages)) this.values.messages = messages;
  }

  refuse(error: unknown): void {
    this.warn(`${(error as Error).message}. Using the default.`);
  }

  warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<fishing-time>: ${message}`);
    this.#warned.add(message);
  }

  /** An object as it is, or from JSON that may have curled quotes or a comma too many. */
  #readJson(name: string, value: unknown): object | undefined {
    const read = (json: string): object | undefined => {
      for (const attempt of [json, json.replace(/[“-‟″]/g, '"').replace(/,\s*(?=[\]}])/g, '')]) {
        try {
          const parsed: unknown = JSON.parse(attempt);
          if (typeof parsed === 'object') return parsed ?? undefined;
        } catch {
          // Not as it stands.
        }
      }
      return undefined;
    };
    try {
      return typeof value === 'object' && value ? value : readValue(name, { allowed: 'JSON', free: true, read }, value);
    } catch (error) {
      return void this.refuse(error);
    }
  }
}
