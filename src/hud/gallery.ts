import { css, html, type TemplateResult } from 'lit';
import type { Translator } from '../i18n/translator.js';
import type { Species } from '../species/species.js';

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

/** Species as cards, the most valuable first, each with a caption. */
export function gallery(
  t: Translator,
  list: readonly Species[],
  portrait: Portrait,
  caption: (species: Species) => string,
): TemplateResult {
  const cards = [...list]
    .sort((a, b) => b.points - a.points)
    .map(
      (species) =>
        html`<li part="species" title=${t.nameOf(species)} class=${species.points < 0 ? 'hazard' : ''}>
          ${portrait(species)}<small>${t.nameOf(species)}</small
          ><span class=${species.points < 0 ? 'loss' : ''}>${caption(species)}</span>
        </li>`,
    );
  return html`<ul class="gallery">
    ${cards}
  </ul>`;
}
