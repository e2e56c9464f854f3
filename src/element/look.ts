import type { Palette, Place, Theme } from '../content/place.js';
import type { Translator } from '../i18n/translator.js';
import { HULL_PAINT } from '../render/boat-art.js';
import type { Brand, Look } from '../render/scene.js';
import { mix, toHex } from '../render/scenery/colours.js';
import { channelsOf, CLEAR } from './css-colour.js';
import { memo } from './memo.js';

/** Every tint under the surface follows the host's water, or the place's own would show through it. */
function seaOf(water: string, { light, sand, dusk }: Palette): Partial<Palette> {
  return {
    water,
    shallows: mix(water, light, 0.6 - dusk * 0.5),
    deep: mix(water, '#000', 0.62),
    sand: mix(sand, water, 0.25),
  };
}

/** Gives the look of the canvas: the same object until something in it changes. */
export class LookReader {
  readonly #look = memo<Look>();

  /** The host's colours are read from the borders of the probe, where the browser has already resolved them. */
  read(probe: HTMLElement, place: Place, theme: Theme, t: Translator, brand: Brand): Look {
    const style = getComputedStyle(probe);
    const borders = [style.borderTopColor, style.borderRightColor, style.borderBottomColor, style.borderLeftColor];
    const [sky, water, boat, accent] = borders.map((colour) => (colour === CLEAR ? undefined : colour));
    const font = style.fontFamily;
    const calm = matchMedia('(prefers-reduced-motion)').matches;
    const palette = place.palettes[theme];
    // As opaque hex: a colour that is partly clear is laid over the usual one.
    const resolve = (colour: string | undefined, usual: string): string => {
      const channels = colour ? channelsOf(colour, probe) : undefined;
      return channels ? mix(usual, toHex(channels.map((value) => value * 255)), channels[3]) : usual;
    };
    return this.#look([place, theme, t, font, calm, brand.backdrop, brand.mascot, ...borders], () => ({
      ...brand,
      scenery: place.scenery,
      palette: {
        ...palette,
        sky: resolve(sky, palette.sky),
        ...(water && seaOf(resolve(water, palette.water), palette)),
      },
      boat: resolve(boat, HULL_PAINT),
      accent,
      font,
      calm,
      format: (points) => t.points(points),
    }));
  }
}
