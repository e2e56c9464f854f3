export type FieldId = 'desktop' | 'mobile-wide' | 'mobile-tall';

/** What sets playing on a desktop apart from playing on a phone. */
export interface Profile {
  /** Scales the boat, the hook and every species. */
  readonly spriteScale: number;
  /** Scales the HUD. */
  readonly hudScale: number;
  /** How much of the field's bottom corners the touch controls may hide. */
  readonly thumbRoom: number;
  /** Nothing more enters while the water holds this many things. */
  readonly trafficCap: number;
}

/** A profile on a field of fixed size, so that a larger screen shows no more sea. */
export interface Field extends Profile {
  readonly id: FieldId;
  readonly width: number;
  readonly height: number;
  readonly waterline: number;
  /** The six edges of the five lanes, as shares of the height. The last is the seabed. */
  readonly laneEdges: readonly [number, number, number, number, number, number];
  /** Scales how often lanes are due. */
  readonly density: number;
  /** Scales the speed of the boat and of all that swims. */
  readonly swimScale: number;
  /** Scales the speed of the line, so that casts and fights last as long in shallow fields as in deep ones. */
  readonly lineScale: number;
}

const DESKTOP: Profile = { spriteScale: 1, hudScale: 1, thumbRoom: 0, trafficCap: 22 };
const MOBILE: Profile = { spriteScale: 0.8, hudScale: 1.15, thumbRoom: 165, trafficCap: 18 };

export const FIELDS: Readonly<Record<FieldId, Field>> = {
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
};
