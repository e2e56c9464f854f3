import type { Species } from '../content/species.js';
import { idFrom, type Fields } from './definition.js';
import type { Reading } from './values.js';

/** What definitions are completed from. */
export interface Catalogue {
  /** The built-in species. Their order is part of the rules. */
  readonly species: readonly Species[];
  /** Numbers that play well, for a catch of the host's. */
  readonly defaultsFor: (given: Partial<Species>) => Omit<Species, 'id' | 'name' | 'points'>;
}

export function hasPicture({ src, emoji, art }: Fields): boolean {
  return !!(src ?? emoji ?? art);
}

/** The built-in species that a definition changes. A product with a name and a picture of its own changes none. */
export function changedBy(fields: Fields, builtIns: readonly Species[]): Species | undefined {
  const { species, name, id } = fields;
  const isProduct = name && hasPicture(fields);
  const names = species ? [species] : isProduct ? [] : [name, id];
  return names.flatMap((each) => builtIns.filter((builtIn) => each && builtIn.id === idFrom(each)))[0];
}

/** Fills in what a definition leaves out, from the built-in species that it changes or else from the defaults. */
export function complete(fields: Fields, builtIn: Species | undefined, { defaultsFor }: Catalogue): Reading<Species> {
  const { species, id, pictured, ...given } = fields;
  const { name, points } = { ...builtIn, ...given };
  const missing = (field: string, what = field): Reading<Species> => ({
    problem: { field, message: `${what} is missing` },
  });
  if (name === undefined) return missing('name');
  if (points === undefined) return missing('points');
  if (pictured && !builtIn && !hasPicture(fields)) return missing('src', 'src or emoji');
  const names = given.names ?? (name === builtIn?.name ? builtIn.names : undefined);
  const base = builtIn ?? defaultsFor(given);
  return {
    value: {
      ...base,
      ...given,
      id: builtIn?.id ?? idFrom(species ?? id ?? name),
      name,
      points,
      names,
      own: !builtIn && given.own,
    },
  };
}
