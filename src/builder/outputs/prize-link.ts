import { luminance } from '../../element/css-colour.js';
import { asHex, USUAL_ACCENT } from '../design/colour.js';
import type { Game } from '../design/game.js';

/** Black and white stand out equally on a colour of this luminance. */
const MIDDLE_LUMINANCE = 0.179;

/** Makes a prize's link the main button. A browser's own blue would be lost on a dark card. */
export function prizeLinkCss({ styles: { accent = USUAL_ACCENT } }: Game): string {
  const hex = asHex(accent);
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
  const ink = luminance([channel(1), channel(3), channel(5), 1]) > MIDDLE_LUMINANCE ? '#000' : '#fff';
  return (
    'fishing-time>[slot]>a{display:inline-block;padding:.5em 1.1em;border:.12em solid #0008;' +
    `border-radius:var(--fishing-time-radius,1.5em);background:${hex};color:${ink};` +
    'font-size:1.25em;font-weight:700;text-decoration:none}'
  );
}
