import { css, html, svg, type TemplateResult } from 'lit';

const LETTERS =
  'M12 70V10h30M12 40h22' +
  'M59 38v32M59 15v.1' +
  'M104 38c-8-7-25-5-24 5 1 11 25 7 25 18 0 11-18 12-27 5' +
  'M126 8v62m0-17c2-21 31-24 31-3v20' +
  'M179 38v32M179 15v.1' +
  'M201 36v34m0-17c2-21 31-24 31-3v20' +
  'M286 52a17 17 0 1 0 0 1M286 36v44c0 22-31 22-33 5' +
  'M322 10h46m-23 0v60' +
  'M385 38v32M385 15v.1' +
  'M407 36v34m0-19c2-19 27-21 27-2v21m0-19c2-19 27-21 27-2v21' +
  'M483 53h34c0-26-35-26-35-1 0 20 22 23 33 15';

export const wordmarkStyles = css`
  .wordmark {
    display: block;
    overflow: visible;
    fill: none;
    stroke: var(--_ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    rotate: -2deg;
  }
  .wordmark .shade {
    stroke: color-mix(in oklab, var(--_accent), #c02800 42%);
  }
  .wordmark .face {
    stroke: var(--_accent);
  }
`;

/** The title in the game's own lettering, so that it looks the same whatever fonts a device has. */
export function wordmark(label: string): TemplateResult {
  const stroke = (width: number, down: number, colour = '', kind = ''): TemplateResult =>
    svg`<path class=${kind} d=${LETTERS} stroke=${colour || 'inherit'} stroke-width=${width} transform="translate(0 ${down})"></path>`;
  return html`<svg class="wordmark" viewBox="-8 -10 545 125" role="img" aria-label=${label}>
    ${stroke(35, 3, '#fff')}${stroke(26, 5)}${stroke(25, 0)}${stroke(15, 0, '', 'shade')}${stroke(12, -1.5, '', 'face')}${stroke(3, -3.5, '#fff8')}
  </svg>`;
}
