// A block keeps its texts with entities, which the PHP decodes. WordPress would strip whatever is between < and > from
// an Author's block, and 6.1 writes broken JSON for a text that ends in a backslash.
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\\': '&#092;' };
const CHARACTERS = Object.fromEntries(Object.entries(ENTITIES).map((pair) => pair.reverse()));

const inText = (pattern, table) => (value) =>
  typeof value === 'string' ? value.replace(pattern, (found) => table[found] ?? found) : value;

export const toStored = inText(/[&<>\\]/g, ENTITIES);
export const toTyped = inText(/&#?\w+;/g, CHARACTERS);
