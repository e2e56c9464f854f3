import type { Art } from './art.js';

/** The lanes of traffic, from the top down. */
export const LANES = ['surface', 'upper', 'middle', 'deep', 'bottom'] as const;
export type Lane = (typeof LANES)[number];

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

/** All there is to know about one kind of catch. Lengths are in pixels of the desktop field. */
export interface Species {
  readonly id: string;
  readonly name: string;
  /** The name in other languages, by language code. */
  readonly names?: Readonly<Record<string, string>>;
  /** The emoji that stands for it in a shared haul. */
  readonly icon?: string;
  readonly points: number;
  readonly rarity: Rarity;
  /** Times `escapeRate`, the escape progress gained each second. At 0 it comes up by itself. */
  readonly strength: number;
  readonly escapeRate: number;
  readonly lanes: readonly Lane[];
  /** Slowest and fastest, per second. */
  readonly speed: readonly [number, number];
  /** Seconds before another may enter. */
  readonly cooldown: number;
  readonly spawnWeight: number;
  /** The most in the water at once. */
  readonly cap: number;
  /** Width and height of the hit box. */
  readonly size: readonly [number, number];
  /** Sometimes comes in twos and threes. */
  readonly schools?: boolean;
  /** Keeps to the floor of its lane. */
  readonly walks?: boolean;
  /** Seconds that landing it adds to the clock. */
  readonly seconds?: number;
  /** Whether the host made it up. Each such catch is dealt into every round. */
  readonly own?: boolean;
  /** Shown in place of its points, by a mode in which they do not count. */
  readonly label?: string;
  /** How it behaves on a voyage. In a classic round, everything swims straight across. */
  readonly habit?: 'dart' | 'bob' | 'hide' | 'hunt';
  /** Whether it can be seen in the dark. */
  readonly glows?: boolean;
  /** The address of a picture, or an emoji, to show in place of the drawing. */
  readonly src?: string;
  readonly emoji?: string;
  /** Which way the picture faces. Without this it is never mirrored, so that lettering stays readable. */
  readonly facing?: 'left' | 'right';
  /** Without it or a picture, it shows as a parcel. A server's species have none. */
  readonly art?: Art;
}

export interface DrawnSpecies extends Species {
  readonly art: Art;
}

/** What swims in one place. */
export interface Habitat<Kind extends Species = Species> {
  readonly id: string;
  readonly species: readonly Kind[];
  /** The ids of the reef's species that swim here too. */
  readonly visitors?: readonly string[];
}

export function speciesOf<Kind extends Species>({ species, visitors }: Habitat<Kind>, reef: readonly Kind[]): Kind[] {
  return [...species, ...reef.filter(({ id }) => visitors?.includes(id))];
}

/** All of a species that decides a round, and nothing that only shows. */
export function numbersOf(species: Species): string {
  const {
    points,
    strength,
    escapeRate,
    lanes,
    speed,
    cooldown,
    spawnWeight,
    cap,
    size,
    schools,
    walks,
    seconds = 0,
  } = species;
  return [
    points,
    strength,
    escapeRate,
    lanes,
    speed,
    cooldown,
    spawnWeight,
    cap,
    size,
    !schools,
    !walks,
    seconds,
  ].join();
}
