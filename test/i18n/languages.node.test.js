import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEEP_SEA } from '../../dist/lib/deep-sea/index.js';
import { SPECIES } from '../../dist/lib/engine/index.js';
import { LANGUAGES, MESSAGES } from '../../dist/lib/i18n/messages.js';

describe('languages', () => {
  it('each have every text with the same values in it, and a name for every species', () => {
    const valuesIn = (message) => [...new Set(JSON.stringify(message).match(/{\w+}/g))].sort();
    for (const [key, row] of Object.entries(MESSAGES))
      for (const message of row) expect(valuesIn(message), key).to.eql(valuesIn(row[0]));
    for (const { names } of [...SPECIES, ...DEEP_SEA]) expect(names).to.have.all.keys(LANGUAGES.slice(1));
  });
});
