import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Round } from '../../dist/lib/engine/index.js';
import { casual, expert, neverAims } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { FIELD_IDS } from '../support/rounds.js';

const ROUNDS = 150;

describe('skill decides the round', () => {
  for (const field of FIELD_IDS) {
    it(`in ${field}`, () => {
      const winRate = (bot) =>
        Array.from({ length: ROUNDS }, (_, i) => play(new Round({ seed: `guard ${i}`, field }), bot)).filter(
          ({ outcome }) => outcome.result === 'win',
        ).length / ROUNDS;
      // The targets, widened by the sampling error of so few rounds. `npm run balance` gives the figures.
      expect(winRate(neverAims({ tapsPerSecond: 8 }))).to.be.at.most(0.25);
      expect(winRate(casual())).to.be.within(0.43, 0.8);
      expect(winRate(expert())).to.be.at.least(0.92);
    });
  }
});
