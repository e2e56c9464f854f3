import { describe, it } from 'node:test';
import { expect } from 'chai';
import { SPECIES } from '../../dist/lib/engine/index.js';
import { reelFor } from '../../dist/lib/input/assists.js';
import { FIELD_IDS, hooked, until } from '../support/rounds.js';

const NOTHING = { steer: 0, press: false };

describe('assists', () => {
  it('can reel in every species from the depths of every field, and one that needs 14 taps a second', () => {
    for (const field of FIELD_IDS) {
      for (const { id, strength, escapeRate } of [...SPECIES, { id: 'brute', strength: 140, escapeRate: 2 }]) {
        const { round, hook } = hooked({ strength, escapeRate }, { field, depth: field === 'mobile-wide' ? 410 : 570 });
        until(
          round,
          () => hook.state === 'IDLE',
          () => reelFor(round, NOTHING),
        );
        expect(round.score, `${id} in ${field}`).to.equal(100);
      }
    }
  });
});
