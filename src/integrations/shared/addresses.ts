// The WordPress plugin's PHP must keep all that these accept: test/hosts/wordpress/cases.js holds both to one table.
import type { Reading } from '../../config/values.js';
import { withScheme } from '../../config/web-address.js';

const WEB = ['http:', 'https:'];

function schemeOf(address: string): string {
  try {
    return new URL(address, 'https://relative.invalid/').protocol;
  } catch {
    return '';
  }
}

export function readAddress(field: string, typed: string, schemes = WEB): Reading<string> {
  const value = withScheme(typed);
  if (schemes.includes(schemeOf(value))) return { value };
  return { problem: { field, message: `${field} should be a web address, such as https://example.com/page` } };
}

export function readLink(field: string, typed: string): Reading<string> {
  return readAddress(field, typed, [...WEB, 'mailto:', 'tel:']);
}

export function readPicture(field: string, typed: string): Reading<string> {
  return /^data:image\//i.test(typed) ? { value: typed } : readAddress(field, typed);
}
