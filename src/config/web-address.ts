import type { Reader } from './values.js';

// Browsers and Node both have it, but this folder compiles without the types of either.
declare const URL: new (address: string, base?: string) => { readonly protocol: string; readonly href: string };

// The slashes are escaped for JSMin, which would take one for the end of the pattern.
/* eslint-disable no-useless-escape */
const FILE_NAME = /[^\/?#]*\.(html?|php|aspx?|js|pdf|png|jpe?g|gif|svg|webp|avif)([\/?#]|$)/.source;
const SITE_NAME = /(([\w-]+\.)+([a-z]{2,}|xn--[\w-]+)|(\d+\.){3}\d+)(:\d+)?([\/?#]|$)/.source;
/** People leave out the scheme, so a dotted name that is not a file's is a site's. The plugin's PHP uses it too. */
export const BARE_SITE = RegExp(`^(?!${FILE_NAME})${SITE_NAME}`, 'i');

export const withScheme = (address: string): string => address.replace(BARE_SITE, 'https://$&');

/** The whole address, or nothing unless it is on the web. */
export function resolveAddress(address: string, base?: string): string {
  try {
    const { protocol, href } = new URL(withScheme(address), base);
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
