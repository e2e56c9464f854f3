import { clamp } from '../../maths.js';
import type { DealTuning, Tuning } from '../ruleset.js';

export const TUNING: Tuning = {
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
};

export const DEAL: DealTuning = {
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
};
