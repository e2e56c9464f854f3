// Which packs a game needs. The plugin's includes/packs.php has the same rule.
import { flag } from '../../config/readers.js';
import { readSetting, SETTINGS } from '../../config/settings.js';
import { readValue } from '../../config/values.js';

/** The script of each pack, whose tag is `fishing-` and its name. */
export const PACK_SCRIPTS = { 'deep-sea': 'deep-sea', voyage: 'voyage', places: 'voyage' } as const;
export const PACK_SWITCHES = ['deep-sea', 'voyage'] as const;

export type PackName = keyof typeof PACK_SCRIPTS;

/** A switch that is given is on unless it says otherwise, so a bare name is on. */
export function isOn(name: string, given: unknown, usual = false): boolean {
  return given === undefined ? usual : readValue(name, flag(name), given).value !== false;
}

/** A place beyond the reef offers the voyage, unless that is switched off. */
export function packsFor(given: Readonly<Record<string, unknown>>): PackName[] {
  const packs: PackName[] = isOn('deep-sea', given['deep-sea']) ? ['deep-sea'] : [];
  const isBeyondReef = readSetting('place', given.place).value !== SETTINGS.place.default;
  if (isOn('voyage', given.voyage, isBeyondReef)) packs.push('voyage');
  else if (isBeyondReef) packs.push('places');
  return packs;
}

/** The switches from which `packsFor` gives these packs. */
export function switchesFor(packs: readonly PackName[]): Record<string, string> {
  const switches = PACK_SWITCHES.filter((name) => packs.includes(name)).map((name) => [name, 'true'] as const);
  return { ...(packs.includes('places') && { voyage: 'off' }), ...Object.fromEntries(switches) };
}
