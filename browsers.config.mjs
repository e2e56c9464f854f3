// What package.json's browserslist lacks, from MDN's data, in the kinds that the linters' plugins do not look for.
import data from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';

const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };
const browsers = browserslist(undefined, { path: import.meta.dirname }).map((each) => each.split(' '));

const ordinal = (version) =>
  version
    .match(/\d+/g)
    .slice(0, 2)
    .reduce((sum, part, i) => sum + part / 100 ** i, 0);

const hasIt = ({ version_added: since, prefix, flags }, version) =>
  /\d/.test(since) && !prefix && !flags && ordinal(since) <= ordinal(version);

const isMissing = (feature) =>
  !!feature?.__compat &&
  browsers.some(
    ([name, version]) =>
      ![feature.__compat.support[MDN_NAMES[name] ?? name] ?? []].flat().some((each) => hasIt(each, version)),
  );

const missingFrom = (group) => Object.keys(group).filter((name) => isMissing(group[name]));

const { types } = data.css;

/** Such as `round` and `light-dark`. */
export const cssFunctions = [...missingFrom(types), ...missingFrom(types.color)];

/** Such as `lch(from …)`. */
export const relativeColours = Object.keys(types.color)
  .filter((name) => isMissing(types.color[name].relative_syntax))
  .map((name) => new RegExp(`\\b${name}a?\\(\\s*from\\b`, 'i'));

export const lacksNesting = isMissing(data.css.selectors.nesting);

/** Such as `requestIdleCallback`. */
export const globalNames = missingFrom(data.api.Window).filter((name) => !name.includes('_'));

/** Static members such as `AbortSignal.any`, and those that every element inherits, such as `checkVisibility`. */
export const members = [
  ...Object.entries(data.api).flatMap(([object, api]) =>
    missingFrom(api)
      .filter((name) => name.endsWith('_static'))
      .map((name) => ({ object, property: name.replace('_static', '') })),
  ),
  ...[...new Set([data.api.Node, data.api.Element, data.api.HTMLElement].flatMap(missingFrom))]
    .filter((name) => !name.includes('_'))
    .map((property) => ({ property })),
];
