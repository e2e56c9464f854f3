import type { CSSResult, LitElement } from 'lit';
import { CLEAR } from './css-colour.js';

/**
 * A dark-mode extension changes a text and its background each by itself, and cannot see the sea behind them, so the
 * sheets that it adds are turned off. Only something that rewrites every colour touches the probe's text.
 */
export function refuseRecolouring(host: LitElement, probe: HTMLElement): void {
  if (getComputedStyle(probe).color === CLEAR) return;
  const own = (host.constructor as typeof LitElement).elementStyles as CSSResult[];
  const { adoptedStyleSheets, styleSheets } = host.shadowRoot!;
  // The first is always the game's, and is a copy if the game has come from another document.
  for (const sheet of [...adoptedStyleSheets.slice(1), ...styleSheets])
    sheet.disabled = !own.some(({ styleSheet }) => styleSheet === sheet);
}
