import { MAX_DEFINITIONS } from '../../config/roster.js';
import { isOn } from '../../integrations/shared/packs.js';

export type Fields = Record<string, string>;

/** A picture from the owner's disk, made small, as `data:` addresses. */
export interface Picture {
  original: string;
  /** Absent if it had no plain background to take away. */
  cutOut?: string;
  keepOriginal?: boolean;
}

/** One form as it was typed, faults and all. Both are keyed by the names of attributes. */
export interface Sheet {
  fields: Fields;
  pictures: Record<string, Picture>;
}

export interface Design extends Sheet {
  products: Sheet[];
}

const FORMAT = 'fishing-time-design';
const VERSION = 2;

export const emptyDesign = (): Design => ({ fields: {}, pictures: {}, products: [] });

export function chosenOf({ original, cutOut, keepOriginal }: Picture): string {
  return keepOriginal ? original : (cutOut ?? original);
}

/** What is kept in the browser, and written as JSON into a saved file. */
export function toSaved(design: Design): object {
  return { format: FORMAT, version: VERSION, ...design };
}

const partsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
export const isUpload = (value: unknown): value is string => typeof value === 'string' && /^data:image\//i.test(value);

function readSheet(saved: unknown): Sheet {
  const { fields, pictures } = partsOf(saved);
  const texts = Object.entries(partsOf(fields)).filter((each): each is [string, string] => typeof each[1] === 'string');
  const uploads = Object.entries(partsOf(pictures)).flatMap(([name, picture]): [string, Picture][] => {
    const { original, cutOut, keepOriginal } = partsOf(picture);
    if (!isUpload(original)) return [];
    return [[name, { original, ...(isUpload(cutOut) && { cutOut, keepOriginal: !!keepOriginal }) }]];
  });
  return { fields: Object.fromEntries(texts), pictures: Object.fromEntries(uploads) };
}

/** It throws an error whose message is for the owner. */
export function fromSaved(saved: unknown): Design {
  const { format, version, products } = partsOf(saved);
  if (format !== FORMAT || !Array.isArray(products)) throw new Error('That is not a saved design.');
  if (version !== 1 && version !== VERSION) throw new Error('That design was saved by a newer builder. Open it there.');
  if (products.length > MAX_DEFINITIONS) throw new Error(`A game holds up to ${MAX_DEFINITIONS} products.`);
  const sheet = readSheet(saved);
  // In version 1 a cleared tick did not keep a place from offering the voyage.
  if (version === 1 && !isOn('voyage', sheet.fields.voyage)) delete sheet.fields.voyage;
  return { ...sheet, products: products.map(readSheet) };
}
