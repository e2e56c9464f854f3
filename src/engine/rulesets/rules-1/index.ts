import { numbersOf } from '../../../content/species.js';
import { RARITIES } from '../../../content/species.js';
import { clamp } from '../../maths.js';
import type { Version } from '../ruleset.js';
import { LeftoverTaps } from './leftover-taps.js';
import { readRoster } from './roster.js';

const SHARED = { swingScale: 1, footer: 0 };
const DESKTOP = { ...SHARED, spriteScale: 1, hudScale: 1, thumbRoom: 0, trafficCap: 22 };
const MOBILE = { ...SHARED, spriteScale: 0.8, hudScale: 1.15, thumbRoom: 165, trafficCap: 18 };
/** Seconds between two of a kind, by rarity. */
const COOLDOWNS = [3, 8, 20, 45, 90];

export const RULES_1: Version = {
  version: 1,
  readRoster,
  fingerprint: (species) => `${species.id},${numbersOf(species)}`,
  fields: {
    desktop: {
      ...DESKTOP,
      id: 'desktop',
      width: 1280,
      height: 720,
      waterline: 204,
      laneEdges: [0.34, 0.44, 0.56, 0.68, 0.82, 0.95],
      density: 1,
      swimScale: 1,
      lineScale: 1,
    },
    'mobile-wide': {
      ...MOBILE,
      id: 'mobile-wide',
      width: 960,
      height: 540,
      waterline: 164,
      laneEdges: [0.35, 0.45, 0.57, 0.69, 0.82, 0.95],
      density: 1.05,
      swimScale: 0.8,
      lineScale: 0.75,
    },
    // The seabed is high here, which leaves the sand below it to the thumbs.
    'mobile-tall': {
      ...MOBILE,
      id: 'mobile-tall',
      width: 480,
      height: 768,
      waterline: 216,
      laneEdges: [0.32, 0.42, 0.52, 0.62, 0.73, 0.86],
      density: 0.78,
      swimScale: 0.5,
      // A quicker line makes up for a narrow sea, where a clear shot is rarer.
      lineScale: 1.1,
    },
  },
  tuning: {
    boat: { speed: 300, hullLength: 170, rodReach: 122, rodHeight: 104, tipMargin: 40 },
    hook: {
      size: 12,
      restLength: 60,
      maxSwingRadians: Math.PI / 6,
      swingSeconds: 2.6,
      castSpeed: 900,
      returnSpeed: 450,
      baitSteps: 0,
      trophySteps: 0,
      freezeSteps: 0,
      castGuard: () => new LeftoverTaps(),
    },
    fight: {
      reelPower: 20,
      reelDistance: () => 18,
      hazardsFight: true,
      lingerSeconds: 0,
      maxTapsPerSecond: 15,
      trashSpeed: 260,
      throwSteps: 33,
      arcHeight: 90,
      sprintFactor: 3,
      diveSpeed: 300,
    },
    traffic: {
      laneSeconds: [4.5, 5, 5.5, 5, 5.5],
      schoolChance: 0.3,
      warningSeconds: 3,
      leadSeconds: 0,
      sideRoom: 0,
      warmUpSeconds: 60,
    },
  },
  // What costs points comes up by itself, and the rest fights harder the more it is worth.
  defaultsFor: ({ points = 0, rarity = 'uncommon' }) => ({
    rarity,
    strength: points < 0 ? 0 : clamp(10 + points / 8, 10, 45),
    escapeRate: 2,
    lanes: ['upper', 'middle', 'deep'],
    speed: [80, 120],
    cooldown: COOLDOWNS[RARITIES.indexOf(rarity)]!,
    spawnWeight: 16,
    cap: 2,
    size: [76, 76],
  }),
};
