import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REELING } from '../../dist/lib/input/assists.js';
import { Voyage } from '../../dist/lib/voyage/index.js';
import { sailWithOneButton } from './one-button.js';
import fixtures from './replays.json' with { type: 'json' };

describe('one button', () => {
  for (const reeling of REELING) {
    it(`wins a whole voyage with reeling set to ${reeling}`, () => {
      const { result, route } = sailWithOneButton(new Voyage({ seed: fixtures.oneButtonSeeds[reeling] }), reeling);
      expect([result, route.length]).to.eql(['win', 12]);
    });
  }
});
