import { FIELDS } from '../../dist/lib/engine/index.js';

export const FIELD_IDS = Object.keys(FIELDS);

/** Tune on other seeds, or the figures stop being a fair test. */
export const untunedSeeds = (length) => Array.from({ length }, (_, i) => `${process.env.SEEDS ?? 'untuned'}-${i}`);

export const mean = (items, measure) => items.reduce((sum, item) => sum + Number(measure(item)), 0) / items.length;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** Prints Markdown. `rows` maps each label to a function from a field to its cell. */
export function printTable(heading, rows) {
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
  print([heading, ...FIELD_IDS]);
  print(['---', ...FIELD_IDS.map(() => '---')]);
  for (const [label, cell] of Object.entries(rows)) print([label, ...FIELD_IDS.map(cell)]);
  console.log();
}
