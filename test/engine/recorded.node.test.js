import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import fixtures from './replays.json' with { type: 'json' };

describe('replays', () => {
  it('from earlier releases verify to their recorded outcomes', () => {
    expect(fixtures.length).to.be.above(3);
    for (const { replay, options, deepSea, verdict } of fixtures)
      expect(verifyReplay(replay, deepSea ? { ...options, species: DEEP_SEA } : options), options.seed).to.deep.include(
        verdict,
      );
  });
});
