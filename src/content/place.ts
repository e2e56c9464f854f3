import type { Mark } from './art.js';
import type { DrawnSpecies, Habitat } from './species.js';

export const THEMES = ['day', 'sunset', 'night'] as const;
export type Theme = (typeof THEMES)[number];

/** Somewhere to fish. It is all data, so a pack can bring one without any drawing code. */
export interface Place extends Habitat<DrawnSpecies> {
  readonly scenery: Scenery;
  readonly palettes: Readonly<Record<Theme, Palette>>;
  readonly tune: Tune;
}

/** In C major, like the game's other sounds. Pitches are in semitones from middle C. */
export interface Tune {
  readonly beatsPerMinute: number;
  /** Each bar is its bass note, and eight half beats with spaces between them: a pitch, or a dot for a rest. */
  readonly bars: readonly (readonly [bass: number, melody: string])[];
}

/** Colours are hex. */
export interface Palette {
  /** The sky's gradient is mixed from it. */
  readonly sky: string;
  /** The waves and every depth tint are mixed from it. */
  readonly water: string;
  /** What the sky fades to at the horizon. */
  readonly haze: string;
  /** The sun or moon, foam, rays and the lit side of clouds. */
  readonly light: string;
  /** What the water brightens to under the surface. */
  readonly shallows: string;
  /** What the water darkens to, and the colour of shadows. */
  readonly deep: string;
  readonly sand: string;
  readonly cloud: string;
  /** How far the shore fades into the sky's colour, from 0 to 1. */
  readonly dusk: number;
  /** The sun's or moon's height above the waterline, and its radius. */
  readonly sun: readonly [height: number, radius: number];
  /** Shows the moon and stars in place of the sun. */
  readonly starry?: boolean;
  /** The shaded and the lit half of the swaying weeds, each from tip to root. They are green without it. */
  readonly weed?: readonly [shaded: readonly string[], lit: readonly string[]];
}

/**
 * Flat shapes in plain SVG path data, standing on 0, 0. A stroked `h0` is a dot. A gradient runs from y = -100 to 0.
 * A mark with no path is a glow of radius 100 round 0, 0, and its number is its opacity.
 */
export type Prop = readonly Mark[];

/** Props from back to front. A negative size mirrors one. */
export type Arrangement = readonly (readonly [prop: Prop, x: number, y: number, size: number])[];

/** A range of silhouettes in the colour of the water. */
export interface Ridge {
  readonly kind: 'ridge';
  /** How far it darkens towards the deep colour, from 0 to 1. */
  readonly shade: number;
  readonly height: number;
  /** `x` is a share of the width, and `y` is how far it is sunk into the ridge. White in a prop catches the light. */
  readonly landmarks: Arrangement;
  /** Repeated along its crest. */
  readonly scatter: readonly Prop[];
}

export interface Seabed {
  readonly kind: 'seabed';
  /** Repeated along the back edge of the sand. */
  readonly scatter: readonly Prop[];
  /** Measured from the left or the right side, and from the back edge of the sand. */
  readonly left: Arrangement;
  readonly right: Arrangement;
  /** Props that cast a wide shadow. */
  readonly boulders: readonly Prop[];
  /** What the hollows of the sand darken to; a warm brown without it. */
  readonly silt?: string;
  /** The dapples on the sand; the palette's light without it. */
  readonly gleam?: string;
}

/** Props anywhere in the sky or the sea, in their own colours. */
export interface Props {
  readonly kind: 'props';
  /** The line they are measured from: 0 is the waterline, and 1 the back edge of the sand. */
  readonly depth: number;
  /** How far they fade into the water's colour, from 0 to 1. Dusk adds to any but 0, which suits what shines. */
  readonly haze: number;
  /** `x` is a share of the width, and `y` is down from that line. */
  readonly props: Arrangement;
}

export type Layer =
  { readonly kind: 'sky'; readonly hills: Prop } | { readonly kind: 'water' | 'rays' } | Ridge | Seabed | Props;

export interface Island {
  readonly prop: Prop;
  readonly bounds: readonly [left: number, top: number, right: number, bottom: number];
  /** A share of the width. */
  readonly x: number;
  /** How far it stands in front of the horizon. */
  readonly y: number;
  /** How far it shifts as the boat crosses half the field. */
  readonly parallax: number;
  /** Whatever has this colour stays bright at dusk, and glows from this point. */
  readonly lamp?: { readonly colour: string; readonly x: number; readonly y: number };
}

/** Lengths are in the pixels of a species' size. */
export interface Scenery {
  /** Decides where scattered things stand. */
  readonly seed: string;
  /** Painted once, from back to front. The rest moves over it. */
  readonly backdrop: readonly Layer[];
  /** Each starts at shares of the width and of the sky's height. */
  readonly clouds: readonly (readonly [size: number, x: number, y: number])[];
  readonly islands: readonly Island[];
  /** Each grows at a share of the width. */
  readonly weeds: readonly (readonly [height: number, x: number])[];
  /** Where bubbles rise, as shares of the width. */
  readonly vents: readonly number[];
}
