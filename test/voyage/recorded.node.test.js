import { describe, it } from 'node:test';
import { expect } from 'chai';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { verifyVoyage } from '../../dist/lib/voyage/index.js';
import fixtures from './replays.json' with { type: 'json' };

describe('the replays that record.js wrote', () => {
  for (const [kind, verify] of Object.entries({ voyages: verifyVoyage, rounds: verifyReplay })) {
    it(`of ${kind} verify to their recorded outcomes`, () => {
      expect(fixtures[kind]).to.have.length(3);
      for (const { replay, options, verdict } of fixtures[kind])
        expect(verify(replay, options), options.seed).to.include(verdict);
    });
  }
});
