const INTERNAL = ['render', 'properties', 'settings', 'styles'];

export default {
  globs: ['src/element/attributes.ts', 'src/element/fishing-time.ts'],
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
        element.superclass = { name: 'LitElement', package: 'lit' };
        for (const item of [...element.members, ...element.attributes]) delete item.inheritedFrom;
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
