export const FIELD_IDS = ['desktop', 'mobile-wide', 'mobile-tall'] as const;
export type FieldId = (typeof FIELD_IDS)[number];

/** What sets playing on a desktop apart from playing on a phone. */
export interface Profile {
  /** Scales the boat, the hook and every species. */
  readonly spriteScale: number;
  /** Scales the HUD. */
  readonly hudScale: number;
  /** How much of the field's bottom corners the touch controls may hide. */
  readonly thumbRoom: number;
  /** No more traffic enters while the water holds this much. What is dealt comes all the same. */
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
  /** Scales the swing, so that it spans about as many fish in a deep, narrow sea as in a wide one. */
  readonly swingScale: number;
  /** Sand that is kept in view below the field, for the touch controls to lie on. */
  readonly footer: number;
}
