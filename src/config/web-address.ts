import type { Reader } from './values.js';

// Browsers and Node both have it, but this folder compiles without the types of either.
declare const URL: new (address: string, base?: string) => { readonly protocol: string; readonly href: string };

// The slashes are escaped for JSMin, which would take one for the end of the pattern.
/* eslint-disable no-useless-escape */
const PAGE_NAME = /[^\/?#]*\.(html?|php|aspx?)\b/.source;
const DOTTED_NAME = /[\w-]+(\.[\w-]+)+(?=[\/?#]|$)/.source;
/** People leave out the scheme, so a dotted name that is not a page's is a site's. */
const BARE_SITE = RegExp(`^(?!${PAGE_NAME})${DOTTED_NAME}`, 'i');

/** The whole address, or nothing unless it is on the web. */
export function resolveAddress(address: string, base?: string): string {
  try {
    const { protocol, href } = new URL(address.replace(BARE_SITE, 'https://$&'), base);
    return protocol === 'http:' || protocol === 'https:' ? href : '';
  } catch {
    return '';
  }
}

/** Keeps the address as it was typed, since it may be relative. */
export const webAddress: Reader<string> = {
  allowed: 'a web address',
  free: true,
  read: (address) => (resolveAddress(address, 'https://relative.invalid/') ? address : undefined),
};
