import type { Reading } from '../../config/values.js';

export const COLOURS = ['sky', 'water', 'boat', 'accent', 'panel', 'text'];

/** The game's custom properties by their short names, each with a CSS property that takes the same values. */
export const STYLES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(COLOURS.map((name) => [name, 'color'])),
  font: 'font-family',
  radius: 'border-radius',
};

/** CSS for a value as people type it: a colour may lack its `#`, and a length its unit. Undefined if there is none. */
function readStyle(name: string, typed: string): string | undefined {
  const property = STYLES[name]!;
  return [typed, `#${typed}`, `${typed}px`].find(
    (css) =>
      CSS.supports(property, css) &&
      // An open quote or bracket would swallow what follows, and then one of these two answers would be wrong.
      CSS.supports(`(${property}: ${css}) and (color: red)`) &&
      !CSS.supports(`(${property}: ${css}) and (color: 0)`) &&
      // Nothing may be left for the browser to substitute later.
      !/(var|env|attr|if)\(|\\/i.test(css),
  );
}

/** CSS needs quotes round a name such as Exo 2, and people leave them out. */
function quoteFamilies(font: string): string {
  return font.replace(/(?<=^|, ?)(?=[^,]*[\d.])[\p{L}\p{N}][\p{L}\p{N} ._-]*(?=,|$)/gu, '"$&"');
}

/** CSS that is safe in a style attribute, or the reason for a refusal. */
export function readLook(field: string, typed: string): Reading<string> {
  const value = typed.includes('/*') ? undefined : readStyle(field, field === 'font' ? quoteFamilies(typed) : typed);
  if (value) return { value };
  // Some themes' palettes are made of these.
  const hint = /var\(/i.test(typed) ? ', without var()' : '';
  return { problem: { field, message: `${field}="${typed}" should be a CSS ${STYLES[field]}${hint}` } };
}
