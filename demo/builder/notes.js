import { readSpecies } from './catalogue.js';

/** Common servers refuse an address of more than 8 kB. */
const LONGEST_ADDRESS = 8000;

/** What would surprise someone who pasted this snippet. */
export function notesOn({ attributes, slots, deepSea, catches }, faults, format, snippet) {
  return [
    ...[...faults.values()].map((message) => `Left out: ${message}.`),
    ...catches.map(
      (fields) => !readSpecies(fields).value.own && `“${fields.name}” changes the built-in species of that name.`,
    ),
    attributes.roster === 'none' && !deepSea && !catches.length && 'Nothing swims: tick a species or add a catch.',
    format === 'iframe' && Object.keys(slots).length && 'Left out: your logo and texts, as an iframe has no slots.',
    format === 'iframe' && snippet.length > LONGEST_ADDRESS && 'This address is too long for many servers.',
  ].filter(Boolean);
}
