import type { ReactiveControllerHost } from 'lit';
import type { SpeciesDefinition } from '../engine/definition.js';
import { MAX_DEFINITIONS } from '../engine/roster.js';
import type { Species } from '../species/species.js';
import { memo } from './memo.js';
import { readOwnSpecies } from './own-species.js';
import type { Settings } from './settings.js';

function definitionOf({ attributes }: Element): SpeciesDefinition {
  // An element's id is the page's. A bare attribute is on.
  const fields = [...attributes].filter(({ name }) => name !== 'id');
  return Object.fromEntries(
    fields.map(({ name, value }) => [name, value || (/^(schools|walks)$/.test(name) ? name : '')]),
  );
}

/** Gathers the host's own species from `<fishing-species>` children and the `species` property. */
export class SpeciesController {
  #children: readonly SpeciesDefinition[] | undefined;
  #signature = '';
  #stale = true;
  readonly #species = memo<readonly Species[]>();
  readonly #changes: MutationObserver;
  readonly #host: HTMLElement;
  readonly #settings: Settings;

  constructor(host: ReactiveControllerHost & HTMLElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#changes = new MutationObserver(() => {
      this.#stale = true;
      host.requestUpdate();
    });
    this.#changes.observe(host, { childList: true, subtree: true, attributes: true });
  }

  /** The sound definitions, completed. It is the same array until one of them changes. */
  get species(): readonly Species[] {
    if (this.#changes.takeRecords().length || this.#stale) {
      // Descendants, because editors wrap unknown tags in paragraphs and HTML nests self-closed ones.
      const children = [...this.#host.querySelectorAll('fishing-species')].map(definitionOf);
      const signature = JSON.stringify(children);
      if (signature !== this.#signature) this.#children = children;
      this.#signature = signature;
      this.#stale = false;
    }
    const { species } = this.#settings.values;
    return this.#species([this.#children, species], () => {
      const all = [...species, ...this.#children!];
      if (all.length > MAX_DEFINITIONS) this.#settings.warn(`Only the first ${MAX_DEFINITIONS} species are used.`);
      const sound = all.slice(0, MAX_DEFINITIONS).flatMap((definition, i) => this.#read(definition, i));
      for (const { id, name } of sound) {
        const last = sound.findLast((other) => other.id === id)!;
        if (last.name !== name)
          this.#settings.warn(`${last.name} replaces ${name}: both have the id ${id}. Set species to tell them apart.`);
      }
      return sound;
    });
  }

  #read(definition: SpeciesDefinition, index: number): Species[] {
    try {
      return [readOwnSpecies(definition)];
    } catch (error) {
      const fault = error instanceof RangeError ? error.message : 'art cannot be drawn';
      const name = typeof definition?.name === 'string' ? ` (${definition.name.slice(0, 60)})` : '';
      this.#settings.warn(`Skipped species ${index + 1}${name}: ${fault}.`);
      return [];
    }
  }
}
