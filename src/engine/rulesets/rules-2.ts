import { numbersOf } from '../../config/own-species.js';
import { readRoster } from '../../config/roster.js';
import { readSetting } from '../../config/settings.js';
import { valueOrThrow } from '../../config/values.js';
import { RARITIES } from '../../content/species.js';
import type { Profile } from '../fields.js';
import { clamp } from '../maths.js';
import type { Version } from './ruleset.js';

const DESKTOP: Profile = { spriteScale: 1, hudScale: 1, thumbRoom: 0, trafficCap: 24 };
const MOBILE: Profile = { spriteScale: 0.8, hudScale: 1.15, thumbRoom: 165, trafficCap: 22 };
/** Seconds between two of a kind, by rarity. */
const COOLDOWNS = [3, 8, 20, 45, 90];

export const RULES_2: Version = {
  version: 2,
  readRoster: (roster, definitions, catalogue) =>
    readRoster(valueOrThrow(readSetting('roster', roster)), definitions, catalogue),
  // Whose it is decides how it is dealt.
  fingerprint: (species) => `${numbersOf(species)},${!species.own}`,
  fields: {
    desktop: {
      ...DESKTOP,
      id: 'desktop',
      width: 1280,
      height: 720,
      footer: 0,
      waterline: 204,
      laneEdges: [0.34, 0.44, 0.56, 0.68, 0.82, 0.95],
      density: 1.05,
      swimScale: 1,
      lineScale: 1,
      swingScale: 1,
    },
    'mobile-wide': {
      ...MOBILE,
      id: 'mobile-wide',
      width: 960,
      height: 540,
      footer: 0,
      waterline: 164,
      laneEdges: [0.35, 0.45, 0.57, 0.69, 0.82, 0.95],
      density: 1.05,
      swimScale: 0.8,
      lineScale: 0.75,
      swingScale: 1,
    },
    // Deep enough for the lanes to fill 55% of a phone's whole screen.
    'mobile-tall': {
      ...MOBILE,
      id: 'mobile-tall',
      width: 480,
      height: 820,
      footer: 100,
      waterline: 190,
      laneEdges: [0.25, 0.38, 0.52, 0.66, 0.81, 0.95],
      density: 0.89,
      swimScale: 0.66,
      lineScale: 1.13,
      swingScale: 0.46,
    },
  },
  tuning: {
    boat: { speed: 400, hullLength: 170, rodReach: 122, rodHeight: 104, tipMargin: 40 },
    hook: {
      size: 12,
      restLength: 60,
      maxSwingRadians: Math.PI / 6,
      swingSeconds: 3,
      castSpeed: 900,
      returnSpeed: 420,
      baitSteps: 48,
      trophySteps: 60,
      freezeSteps: 10,
    },
    fight: {
      reelPower: 20,
      // The lightest come up in three taps, and a shark in twenty.
      reelDistance: (pull) => clamp(1500 / pull, 18, 140),
      hazardsFight: false,
      maxTapsPerSecond: 15,
      trashSpeed: 130,
      throwSteps: 33,
      arcHeight: 90,
      lingerSeconds: 6,
      sprintFactor: 3,
      diveSpeed: 300,
    },
    traffic: {
      laneSeconds: [3.8, 3.8, 4, 4.5, 10],
      schoolChance: 0.3,
      warningSeconds: 3,
      leadSeconds: 1.2,
      sideRoom: 50,
      warmUpSeconds: 60,
    },
    deal: {
      openingSeconds: 3.2,
      openingRoom: 150,
      openingCompany: 4,
      bigGapSeconds: 18,
      rushGapSeconds: 3.4,
      rushSeconds: 16,
      rushShare: 0.4,
      lastCallSeconds: 6,
      prizeGapSeconds: 60,
      prizePointsPerSecond: 12.5,
      ownGapSeconds: [2.2, 0.7],
    },
  },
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
