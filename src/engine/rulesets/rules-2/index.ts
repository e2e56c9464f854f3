import { readRoster } from '../../../config/roster.js';
import { readSetting } from '../../../config/settings.js';
import { valueOrThrow } from '../../../config/values.js';
import { numbersOf, RARITIES } from '../../../content/species.js';
import { Dealer } from '../../dealer.js';
import { clamp } from '../../maths.js';
import type { Version } from '../ruleset.js';
import { FIELDS } from './fields.js';
import { DEAL, TUNING } from './tuning.js';

/** Seconds between two of a kind, by rarity. */
const COOLDOWNS = [3, 8, 20, 45, 90];

export const RULES_2: Version = {
  version: 2,
  readRoster: (roster, definitions, catalogue) =>
    readRoster(valueOrThrow(readSetting('roster', roster)), definitions, catalogue),
  // Whose it is decides how it is dealt.
  fingerprint: (species) => `${numbersOf(species)},${!species.own}`,
  fields: FIELDS,
  tuning: { ...TUNING, deal: { ...DEAL, dealerFor: (table) => new Dealer(table, DEAL) } },
  // What costs points comes up by itself. The rest fights harder the more it is worth, up to a tuna's strength.
  defaultsFor: ({ points = 0, rarity = 'uncommon' }) => ({
    rarity,
    strength: points < 0 ? 0 : clamp(6 + points / 10, 6, 29),
    escapeRate: 2,
    lanes: ['upper', 'middle', 'deep'],
    speed: [80, 120],
    cooldown: COOLDOWNS[RARITIES.indexOf(rarity)]!,
    spawnWeight: 16,
    cap: 2,
    size: [76, 76],
  }),
};
