import { readSetting, SETTING_NAMES, SETTINGS, type SettingName, type SettingValues } from '../../config/settings.js';
import type { Problem } from '../../config/values.js';

/** What the host has asked for, read once into clean values. */
export class HostSettings {
  readonly values = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].default])) as SettingValues;
  /** `muted` as the host set it, whatever a player has chosen since. */
  #hostMuted = false;
  /** Frameworks set the same value at every render, and one warning is enough. */
  readonly #warned = new Set<string>();

  set<Name extends SettingName>(name: Name, given: unknown): void {
    const { value, problem } = readSetting(name, given);
    if (problem) this.refuse(problem);
    this.values[name] = value ?? (SETTINGS[name].default as SettingValues[Name]);
    if (name === 'muted') this.#hostMuted = this.values.muted;
  }

  /** Takes a player's choice, or without one goes back to the host's. */
  mute(muted = this.#hostMuted): void {
    this.values.muted = muted;
  }

  refuse({ message }: Problem): void {
    this.warn(`${message}. Using the default.`);
  }

  warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<fishing-time>: ${message}`);
    this.#warned.add(message);
  }
}
