import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { LANGUAGES } from '../../dist/lib/i18n/languages/index.js';

describe('languages', () => {
  it('each have every text with the same values in it, and a name for every species', () => {
    const valuesIn = (message) => [...new Set(JSON.stringify(message).match(/{\w+}/g))].sort();
    for (const [language, texts] of Object.entries(LANGUAGES)) {
      for (const [key, english] of Object.entries(LANGUAGES.en))
        expect(valuesIn(texts[key]), key).to.eql(valuesIn(english));
      for (const { id, name, names } of [...REEF.species, ...DEEP_SEA])
        expect(texts[`species.${id}`] ?? { en: name, ...names }[language], `${id} in ${language}`).to.be.a('string');
    }
  });
});
