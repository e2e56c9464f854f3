import { DESCRIBED_SETTINGS } from './src/element/describe-settings.js';

const INTERNAL = ['render', 'properties', 'styles', 'tabIndex'];

const settings = DESCRIBED_SETTINGS.map(({ property, attribute, type, description, default: fallback }) => {
  const common = { type: { text: type }, description, ...(fallback && { default: fallback }) };
  return {
    member: { kind: 'field', name: property, attribute, ...common },
    attribute: { name: attribute, fieldName: property, ...common },
  };
});

export default {
  globs: ['src/element/fishing-time.ts'],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'public-only',
      // Users meet one class, in the package's main module.
      packageLinkPhase({ customElementsManifest: manifest }) {
        const path = 'dist/lib/index.js';
        const element = manifest.modules
          .flatMap((module) => module.declarations)
          .find(({ name }) => name === 'FishingTime');
        element.members = element.members.filter(({ name }) => !name.startsWith('#') && !INTERNAL.includes(name));
        element.members.unshift(...settings.map(({ member }) => member));
        element.attributes = settings.map(({ attribute }) => attribute);
        element.superclass = { name: 'LitElement', package: 'lit' };

        const declaration = { name: element.name, module: path };
        const exports = [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ];
        manifest.modules = [{ kind: 'javascript-module', path, declarations: [element], exports }];
      },
    },
  ],
};
