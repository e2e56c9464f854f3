import type { Translator } from '../i18n/translator.js';
import type { Look } from '../render/scene.js';
import { PALETTES, type Theme } from '../render/scenery/palettes.js';
import { memo } from './memo.js';

const UNSET = 'rgba(0, 0, 0, 0)';

/**
 * Returns a function that gives the look of the canvas: the same object until something in it changes. The host's
 * colours are read from the borders of the probe, where the browser has already resolved them.
 */
export function lookReader(): (probe: Element, theme: Theme, t: Translator) => Look {
  const look = memo<Look>();
  return (probe, theme, t) => {
    const style = getComputedStyle(probe);
    const borders = [style.borderTopColor, style.borderRightColor, style.borderBottomColor, style.borderLeftColor];
    const [sky, water, boat, accent] = borders.map((colour) => (colour === UNSET ? undefined : colour));
    const font = style.fontFamily;
    const calm = matchMedia('(prefers-reduced-motion)').matches;
    const palette = PALETTES[theme];
    return look([theme, t, font, calm, ...borders], () => ({
      palette: { ...palette, sky: sky ?? palette.sky, water: water ?? palette.water },
      boat,
      accent,
      font,
      calm,
      format: (points) => t.points(points),
    }));
  };
}
