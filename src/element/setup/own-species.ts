import type { Catalogue, SpeciesDefinition } from '../../config/definition.js';
import { MAX_DEFINITIONS } from '../../config/roster.js';
import type { Species } from '../../content/species.js';
import { memo } from '../memo.js';
import type { Children } from './children.js';
import type { HostSettings } from './host-settings.js';
import { readOwnSpecies } from './read-own-species.js';

const FLAGS = ['schools', 'walks'];

function definitionOf({ attributes }: Element): SpeciesDefinition {
  // An element's id is the page's. A bare attribute is on.
  const fields = [...attributes].filter(({ name }) => name !== 'id');
  return Object.fromEntries(fields.map(({ name, value }) => [name, value || (FLAGS.includes(name) ? name : '')]));
}

/** Gathers the host's own species from `<fishing-species>` children and the `species` property. */
export class OwnSpecies {
  readonly #ofChildren = memo<string>();
  readonly #species = memo<readonly Species[]>();
  readonly #children: Children;
  readonly #settings: HostSettings;

  constructor(children: Children, settings: HostSettings) {
    this.#children = children;
    this.#settings = settings;
  }

  /** The sound definitions, completed. It is the same array until one of them changes. */
  read(catalogue: Catalogue): readonly Species[] {
    const { tags } = this.#children;
    // As text, so that a change to anything else inside the game repaints nothing.
    const ofChildren = this.#ofChildren([tags], () =>
      JSON.stringify(tags.filter(({ localName }) => localName === 'fishing-species').map(definitionOf)),
    );
    const { species } = this.#settings.values;
    return this.#species([ofChildren, species, catalogue], () =>
      this.#complete([...species, ...(JSON.parse(ofChildren) as SpeciesDefinition[])], catalogue),
    );
  }

  #complete(all: readonly SpeciesDefinition[], catalogue: Catalogue): Species[] {
    const settings = this.#settings;
    if (all.length > MAX_DEFINITIONS) settings.warn(`Only the first ${MAX_DEFINITIONS} species are used.`);
    const sound = all.slice(0, MAX_DEFINITIONS).flatMap((definition, i) => {
      const { value, problem } = readOwnSpecies(definition, catalogue);
      const name = typeof definition?.name === 'string' ? ` (${definition.name.slice(0, 60)})` : '';
      if (problem) settings.warn(`Skipped species ${i + 1}${name}: ${problem.message}.`);
      return value ?? [];
    });
    for (const { id, name } of sound) {
      const last = sound.findLast((other) => other.id === id)!;
      if (last.name !== name)
        settings.warn(`${last.name} replaces ${name}: both have the id ${id}. Set species to tell them apart.`);
    }
    return sound;
  }
}
