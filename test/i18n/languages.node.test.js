import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { LEGENDS, PLACES } from '../../dist/lib/content/voyage/index.js';
import { LANGUAGES } from '../../dist/lib/i18n/languages/index.js';
import { TEXTS } from '../../dist/lib/voyage/languages/index.js';

const valuesIn = (message) => [...new Set(JSON.stringify(message).match(/{\w+}/g))].sort();

describe('languages', () => {
  it('each have every text with the same values in it, and a name for every species', () => {
    for (const [language, texts] of Object.entries(LANGUAGES)) {
      for (const [key, english] of Object.entries(LANGUAGES.en))
        expect(valuesIn(texts[key]), key).to.eql(valuesIn(english));
      for (const { id, name, names } of [...REEF.species, ...DEEP_SEA])
        expect(texts[`species.${id}`] ?? { en: name, ...names }[language], `${id} in ${language}`).to.be.a('string');
    }
  });

  it("each have the voyage's texts with the same values in them, and a name for each of its species", () => {
    const species = [...Object.values(PLACES).flatMap((place) => place.species), ...Object.values(LEGENDS)];
    expect(TEXTS).to.have.all.keys(Object.keys(LANGUAGES));
    for (const [language, texts] of Object.entries(TEXTS)) {
      expect(texts).to.have.all.keys(Object.keys(TEXTS.en));
      for (const [key, english] of Object.entries(TEXTS.en))
        expect(valuesIn(texts[key]), `${key} in ${language}`).to.eql(valuesIn(english));
      for (const { id, name, names } of species)
        expect({ en: name, ...names }[language], `${id} in ${language}`).to.be.a('string');
    }
  });
});
