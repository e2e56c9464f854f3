import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Round } from '../../dist/lib/engine/index.js';
import { expert, neverAims } from '../bots/bots.js';
import { arrivals, FIELD_IDS, until } from '../support/rounds.js';

const seeds = (length) => Array.from({ length }, (_, i) => `deal ${i}`);
const MUG = { name: 'Mug', points: 20 };
const total = (dealt) => dealt.reduce((sum, { fish }) => sum + fish.species.points, 0);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('the deal', () => {
  it('brings the same fish in the same order at the same seconds on every field, whatever the player does', () => {
    for (const seed of seeds(8)) {
      // In the order of setting out: a freeze can hold one of two near neighbours back for a moment.
      const [idle, ...others] = [
        ['desktop'],
        ['desktop', expert()],
        ['mobile-wide', neverAims({ tapsPerSecond: 2, sweeps: true })],
        ['mobile-tall', expert()],
      ].map(([field, bot]) => arrivals({ seed, field, species: [MUG] }, bot).filter(({ at }) => at < 119));
      const ids = (dealt) => dealt.map(({ fish }) => fish.species.id);
      for (const other of others) {
        expect(ids(other), seed).to.eql(ids(idle));
        // Those of the opening cross the middle together, and so enter sooner on a wider field.
        other.forEach(({ at, opens }, i) => opens || expect(at, seed).to.be.closeTo(idle[i].at, 0.25));
      }
    }
  });

  it('offers much the same in every round, and more in proportion to the duration', () => {
    const totals = (duration, count) => seeds(count).map((seed) => total(arrivals({ seed, duration })));
    const usual = totals(120, 40);
    for (const each of usual) expect(each / mean(usual)).to.be.within(0.8, 1.2);
    expect(mean(totals(60, 20)) / mean(usual)).to.be.within(0.4, 0.7);
    expect(mean(totals(240, 10)) / mean(usual)).to.be.within(1.6, 2.4);
  });

  for (const field of FIELD_IDS) {
    it(`opens with a clear cast at something worth 100 or more within five seconds, in ${field}`, () => {
      const without = seeds(100).filter((seed) => {
        const round = new Round({ seed, field });
        until(round, () => round.steps > 300 || round.aim()?.species.points >= 100);
        return round.steps > 300;
      });
      expect(without).to.eql([]);
    });
  }

  it('ends with a rush, announced once, in which good fish come at least twice as often', () => {
    const round = new Round({ seed: 'a' });
    const rushes = (events) => events.filter(({ type }) => type === 'rush').length;
    expect(rushes(until(round, () => round.inRush))).to.equal(1);
    const { timeLeft } = round;
    expect(timeLeft).to.be.within(10, 20);
    expect(rushes(until(round, () => false))).to.equal(0);
    for (const seed of seeds(20)) {
      const dealt = arrivals({ seed });
      const late = dealt.filter(({ at }) => at >= 120 - timeLeft).length;
      expect(late / timeLeft, seed).to.be.at.least((2 * (dealt.length - late)) / (120 - timeLeft));
    }
  });
});
