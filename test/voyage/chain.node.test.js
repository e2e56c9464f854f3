import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { expertSailor } from '../bots/sailors.js';
import { FIELD_IDS, only, run, SEEDED, until } from '../support/rounds.js';
import { alone, fish, offer, reelIn, tideAt, withChain } from './tides.js';

const anyTide = fc
  .record({ index: fc.nat(11), seed: fc.stringMatching(/^[a-z]{1,8}$/), field: fc.constantFrom(...FIELD_IDS) })
  .map(({ index, ...options }) => [index, options]);

describe('a chain', () => {
  it('pays its points times its length', () => {
    let longest = 0;
    const check = ([index, options]) => {
      const tide = tideAt(index, options);
      const pointsOf = (link) => tide.rules.roster.find(({ id }) => id === link).points;
      let total = 0;
      for (const { links, points } of only(fish(tide, expertSailor()), 'voyage.landed')) {
        expect(points).to.equal(links.reduce((sum, link) => sum + pointsOf(link), 0) * links.length);
        total += points;
        longest = Math.max(longest, links.length);
      }
      expect(tide.score).to.equal(total);
    };
    fc.assert(fc.property(anyTide, check), { ...SEEDED, numRuns: 5 });
    expect(longest).to.be.above(3);
  });

  it('is swallowed only by something larger', () => {
    const ranks = fc.integer({ min: 1, max: 4 });
    const check = (bait, mouth) => expect(withChain([bait, mouth]).hook.chain.links).to.have.length(1 + (mouth > bait));
    fc.assert(
      fc.property(ranks, ranks, (...both) => void check(...both)),
      { ...SEEDED, numRuns: 30 },
    );
  });

  for (const [cause, lose] of Object.entries({
    'a sting': (tide) => offer(tide, 0),
    'an escape': (tide) => alone(tide, () => !tide.hook.fight),
  })) {
    it(`is all that ${cause} loses`, () => {
      const tide = withChain([1, 2, 3]);
      tide.scoring.score = 1000;
      expect(only(lose(tide), 'escape').map(({ penalty }) => penalty)).to.eql([0]);
      run(tide, 600);
      expect([tide.score, tide.hook.chain.links, tide.hook.state]).to.eql([1000, [], 'IDLE']);
    });
  }

  it('costs nothing when it breaks free at the surface, facing out of the field', () => {
    for (const field of FIELD_IDS) {
      for (const rank of [3, 4, 5]) {
        const tide = withChain([1, 2, 3, rank], 2, { field });
        const { fight } = tide.hook;
        fight.escapeProgress = 200;
        tide.step();
        const { waterline, height } = tide.rules.field;
        Object.assign(fight.fish, { x: 34, y: waterline, laneY: height * 0.9, direction: -1, speed: 210 });
        expect(only(run(tide, 400), 'evade', 'score'), `${field} ${rank}`).to.eql([]);
      }
    }
  });

  it('tempts a legend only once it is three long', () => {
    for (const ranks of [[1], [4], [1, 4], [2, 3], [1, 2, 3], [2, 3, 4]]) {
      const tide = withChain([...ranks, 5], 2);
      const [{ links }] = only(reelIn(tide), 'voyage.landed');
      expect(links.at(-1) === 'whale-shark', `${ranks}`).to.equal(ranks.length === 3);
    }
    expect(withChain([5], 2).hook.fight).to.equal(undefined);
  });
});

describe('the aim guide', () => {
  it('tells the truth with every habit, and with floes', () => {
    const met = new Set();
    const check = ([index, options], waits) => {
      const tide = tideAt(index, options);
      for (const wait of waits) {
        until(tide, () => tide.hook.state === 'IDLE' && !tide.hook.baitSteps);
        if (tide.timeLeft < 4) return;
        const foretold = tide.aim(wait / 60);
        run(tide, wait);
        const events = [...tide.step({ press: true }), ...until(tide, () => tide.hook.state !== 'CAST')];
        const [{ type }] = only(events, 'bite', 'voyage.sting', 'voyage.blocked', 'miss');
        const obstacle = foretold?.species.id === 'floe' ? 'voyage.blocked' : 'voyage.sting';
        expect(type).to.equal(!foretold ? 'miss' : foretold.rank ? 'bite' : obstacle);
        if (type === 'bite') expect(tide.hook.fight.fish === foretold).to.equal(true);
        met.add(foretold?.species.habit ?? type);
        // What breaks free is cast at too.
        if (tide.hook.fight) tide.hook.fight.escapeProgress = 100;
      }
    };
    fc.assert(fc.property(anyTide, fc.array(fc.nat(90), { minLength: 10 }), check), {
      ...SEEDED,
      numRuns: 40,
      endOnFailure: true,
    });
    expect([...met]).to.include.members(['dart', 'bob', 'hide', 'hunt', 'voyage.blocked', 'voyage.sting', 'miss']);
  });
});
