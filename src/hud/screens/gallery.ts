import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Species } from '../../content/species.js';

/** Gives the picture of a species as a node to show. */
export type Portrait = (species: Species) => Node;

export const galleryStyles = css`
  .gallery {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
  }
  .gallery li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: min-content;
    min-width: 5.2em;
    max-width: 9em;
    padding: 0.2em 0.25em 0.3em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tile);
    overflow-wrap: break-word;
  }
  .gallery .hazard {
    background: repeating-linear-gradient(-45deg, #ff66551f 0 0.4em, #ff66550a 0 0.8em);
  }
  .gallery b {
    font: inherit;
  }
  .hazard b {
    color: var(--_danger);
  }
  .unknown canvas {
    filter: contrast(0) opacity(0.6);
  }
  .gallery canvas {
    width: 4.2em;
    height: 2.8em;
  }
  .gallery small {
    max-width: 100%;
    min-width: min(100%, 6em);
    margin: auto;
    font-size: max(0.68em, 11px);
    line-height: 1;
  }
`;

/** What stands under a species' picture. */
export interface Caption {
  /** One never caught is a shadow. */
  readonly count?: number;
  readonly points?: number;
}

/** Species as cards, the most valuable first. */
export function gallery(
  t: Translator,
  list: readonly Species[],
  portrait: Portrait,
  caption: (species: Species) => Caption,
): TemplateResult {
  const card = (species: Species): TemplateResult => {
    const name = t.nameOf(species);
    const { count, points } = caption(species);
    const times = count === undefined ? nothing : html`<span>×${t.number(count)}</span>`;
    const worth = points === undefined ? nothing : html`<b>${species.label ?? t.points(points)}</b>`;
    return html`<li part="species" title=${name} class=${count === 0 ? 'unknown' : species.points < 0 ? 'hazard' : ''}>
      ${portrait(species)}<small>${name}</small>${times}${worth}
    </li>`;
  };
  return html`<ul class="gallery">
    ${list.toSorted((a, b) => b.points - a.points).map(card)}
  </ul>`;
}
