import { cssFunctions, lacksNesting, relativeColours } from './browsers.config.mjs';

const message = (what) => `${what} is missing from a browser in package.json's browserslist.`;

/** The game looks and plays well enough in a browser that ignores these. */
const OPTIONAL = [
  'accent-color',
  'contain-intrinsic-inline-size',
  'content-visibility',
  'forced-color-adjust',
  'scrollbar-width',
  'text-size-adjust',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  // Every browser on the list parses it, but the plugin looks it up under a name that the data does not have.
  'color-scheme.only_light',
];

export default {
  customSyntax: 'postcss-lit',
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: OPTIONAL.map((name) => `properties.${name}`) } }],
    'function-disallowed-list': [cssFunctions, { message: (name) => message(`${name}()`) }],
    'declaration-property-value-disallowed-list': [
      { '/./': relativeColours },
      { message: (_, value) => message(value) },
    ],
    'max-nesting-depth': lacksNesting
      ? [0, { ignoreAtRules: ['media', 'container', 'supports'], message: message('Nesting') }]
      : null,
  },
};
