import { idFrom } from '../../config/definition.js';
import type { Design } from '../design/design.js';

/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 600_000;

export function fileName({ fields }: Design, ending: string): string {
  return idFrom(fields.title?.trim().slice(0, 60) || 'fishing game') + ending;
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
