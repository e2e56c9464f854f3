import { LitElement, type PropertyDeclarations } from 'lit';
import { SETTING_NAMES, SETTINGS } from '../config/settings.js';
import { attributeName } from '../config/values.js';
import type { SettingProperties } from './properties.js';
import { HostSettings } from './setup/host-settings.js';

/** A bare attribute is on, but unlike Lit's Boolean this lets `muted="false"` be off. */
const bareIsOn = (value: string | null): string | boolean | null => (value?.trim() === '' ? true : value);

/** HTML makes `winscore` of `winScore`, which is how people type it and how React writes it on a server. */
const ALIASES = new Map(SETTING_NAMES.map((name) => [name.toLowerCase(), attributeName(name)]));

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- The loop below defines these. */
export interface FishingTimeAttributes extends SettingProperties {}

/** An attribute and a property for each setting. A property takes what its attribute does, and returns the value in force. */
export class FishingTimeAttributes extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries(
    SETTING_NAMES.map((name) => [
      name,
      { attribute: attributeName(name), converter: typeof SETTINGS[name].default === 'boolean' ? bareIsOn : undefined },
    ]),
  );

  static override get observedAttributes(): string[] {
    return [...new Set([...super.observedAttributes, ...ALIASES.keys()])];
  }

  protected readonly settings = new HostSettings();

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(ALIASES.get(name) ?? name, old, value);
  }
}

// Not in a static block, which a browser too old for the game could not even parse to say so.
for (const name of SETTING_NAMES) {
  Object.defineProperty(FishingTimeAttributes.prototype, name, {
    configurable: true,
    get(this: FishingTimeAttributes) {
      return this['settings'].values[name];
    },
    set(this: FishingTimeAttributes, value: unknown) {
      this['settings'].set(name, value);
    },
  });
}
