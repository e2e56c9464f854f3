import type { Species } from './species.js';

type Role = Omit<Species, 'id' | 'name' | 'size'>;

const SMALL = {
  rarity: 'common',
  strength: 5,
  lanes: ['surface', 'upper', 'middle', 'deep', 'bottom'],
  schools: true,
} as const;

/** The parts that the reef's fish play in a round. A place that casts its own species in them is balanced like it. */
export const ROLES = {
  tiny: { ...SMALL, points: 5, escapeRate: 1.2, speed: [60, 85], cooldown: 1.3, spawnWeight: 8, cap: 7 },
  small: { ...SMALL, points: 10, escapeRate: 1.5, speed: [65, 90], cooldown: 1.6, spawnWeight: 7, cap: 6 },
  middling: {
    points: 20,
    rarity: 'uncommon',
    strength: 9,
    escapeRate: 2,
    lanes: ['upper', 'middle', 'deep', 'bottom'],
    speed: [75, 100],
    cooldown: 1.7,
    spawnWeight: 7,
    cap: 4,
  },
  large: {
    points: 200,
    rarity: 'rare',
    strength: 27,
    escapeRate: 2,
    lanes: ['deep', 'bottom'],
    speed: [250, 290],
    cooldown: 2,
    spawnWeight: 7,
    cap: 4,
  },
  giant: {
    points: 550,
    rarity: 'epic',
    strength: 38,
    escapeRate: 2,
    lanes: ['bottom'],
    speed: [290, 320],
    cooldown: 30,
    spawnWeight: 6,
    cap: 1,
  },
  /** Only on a voyage. */
  legend: {
    points: 1500,
    rarity: 'legendary',
    strength: 35,
    escapeRate: 2,
    lanes: ['bottom'],
    speed: [95, 95],
    cooldown: 0,
    spawnWeight: 0,
    cap: 1,
  },
} as const satisfies Record<string, Role>;

/** The reef's species that turn up everywhere. */
export const WANDERERS = ['octopus', 'crab', 'jellyfish', 'bottle', 'wheel', 'shoe', 'fish-bone'];
