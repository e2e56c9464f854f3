// Reads the look and addresses for the block's editor and the snippet builder. The plugin's PHP must keep all that
// these accept: test/hosts/wordpress/cases.js holds both to one table.
import { readStyle, STYLES } from '../../../dist/lib/integrations/iframe/look.js';

const WEB = ['http:', 'https:'];
const FILE_NAME = /[^/?#]*\.(html?|php|aspx?|js|pdf|png|jpe?g|gif|svg|webp|avif)([?#]|$)/.source;
/** People leave out the scheme, so a dotted name that is not a file's is a site's. The PHP is given this pattern. */
export const BARE_SITE = `^(?!${FILE_NAME})${/([\w-]+\.)+[a-z]{2,}(:\d+)?(?=[/?#]|$)/.source}`;

/** CSS needs quotes round a name such as Exo 2, and people leave them out. */
const quoteFamilies = (font) => font.replace(/(?<=^|, ?)(?=[^,]*[\d.])[\p{L}\p{N}][\p{L}\p{N} ._-]*(?=,|$)/gu, '"$&"');

// Each reader gives `{ value }`, or `{ problem }` as those in src/config do.
const reading = (field, value, message) => (value === undefined ? { problem: { field, message } } : { value });

export function readLook(name, typed) {
  const css = typed.includes('/*') ? undefined : readStyle(name, name === 'font' ? quoteFamilies(typed) : typed);
  // Some themes' palettes are made of these.
  const hint = /var\(/i.test(typed) ? ', without var()' : '';
  return reading(name, css, `${name}="${typed}" should be a CSS ${STYLES[name]}${hint}`);
}

function schemeOf(address) {
  try {
    return new URL(address, 'https://relative.invalid/').protocol;
  } catch {
    return undefined;
  }
}

export function readAddress(name, typed, schemes = WEB) {
  const address = typed.replace(RegExp(BARE_SITE, 'i'), 'https://$&');
  const value = schemes.includes(schemeOf(address)) ? address : undefined;
  return reading(name, value, `${name} should be a web address, such as https://example.com/page`);
}

export const readLink = (name, typed) => readAddress(name, typed, [...WEB, 'mailto:', 'tel:']);

export const readPicture = (name, typed) =>
  /^data:image\//i.test(typed) ? { value: typed } : readAddress(name, typed);
