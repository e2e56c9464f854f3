import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Round, SPECIES } from '../../dist/lib/engine/index.js';
import { cosine, sine } from '../../dist/lib/engine/maths.js';
import { casual } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { FIELD_IDS, hooked, only, run, SEEDED, tapEvery, until } from '../support/rounds.js';

const toEnd = (round, input) => until(round, () => false, input);

describe('a round', () => {
  it('has the sixteen species at their fixed points', () => {
    expect(Object.fromEntries(SPECIES.map(({ id, points }) => [id, points]))).to.eql({
      'clown-fish': 5,
      'butterfly-fish': 10,
      'lion-fish': 15,
      'puffer-fish': 25,
      octopus: 100,
      swordfish: 150,
      tuna: 250,
      shark: 500,
      'hammerhead-shark': 700,
      crab: 1000,
      jellyfish: -25,
      bottle: -5,
      apple: -5,
      wheel: -5,
      shoe: -5,
      'fish-bone': -5,
    });
  });

  it('lasts 120 s with a target of 500, ends once, and then does nothing', () => {
    const round = new Round({ seed: 'abc' });
    expect(only(toEnd(round), 'gameover')).to.have.length(1);
    expect(round.outcome).to.deep.include({
      result: 'lose',
      score: 0,
      winScore: 500,
      best: 0,
      catches: {},
      seed: 'abc',
    });
    expect([round.step({ press: true }), round.steps, round.timeLeft]).to.eql([[], 7200, 0]);
  });

  for (const [winScore, result] of [
    [100, 'win'],
    [101, 'lose'],
  ]) {
    it(`is a ${result} with 100 of ${winScore}, decided at zero`, () => {
      const { round } = hooked({}, { winScore, duration: 10 });
      const events = toEnd(round, tapEvery(6));
      expect(only(events, 'target')).to.have.length(result === 'win' ? 1 : 0);
      expect([round.steps, round.outcome.result, round.outcome.catches]).to.eql([600, result, { test: 1 }]);
    });
  }

  it('ends on reaching the target with endOnWin', () => {
    const { round } = hooked({}, { winScore: 100, endOnWin: true });
    expect(
      toEnd(round, tapEvery(6))
        .slice(-4)
        .map(({ type }) => type),
    ).to.eql(['catch', 'score', 'target', 'gameover']);
    expect(round.timeLeft).to.be.above(110);
  });

  it('neither scores nor charges for what is still fighting at zero, but lands what is in the air', () => {
    const fighting = hooked({ strength: 1 }, { duration: 5 }).round;
    toEnd(fighting);
    expect(fighting.outcome).to.deep.include({ score: 0, catches: {} });

    const { round, hook } = hooked({ strength: 1 }, { duration: 5, depth: 120 });
    until(round, () => round.timeLeft < 0.3);
    until(round, () => hook.throw, tapEvery(1));
    expect(round.over).to.equal(false);
    toEnd(round);
    expect(round.outcome.score).to.equal(100);
  });

  it('raises the best score only with a catch that passes it', () => {
    const bestAfter = (best) => only(toEnd(hooked({}, { best, duration: 10 }).round, tapEvery(6)), 'score')[0].best;
    expect([bestAfter(40), bestAfter(400)]).to.eql([100, 400]);
  });

  it('is the same for the same seed and inputs, and keeps the score equal to its deltas', () => {
    const inputs = fc.array(fc.record({ steer: fc.integer({ min: -1, max: 1 }), press: fc.boolean() }), {
      minLength: 1,
    });
    const check = (seed, field, pattern) => {
      const input = (step) => ({
        ...pattern[Math.floor(step / 9) % pattern.length],
        ...(step % 9 && { press: false }),
      });
      const [a, b] = [0, 1].map(() => toEnd(new Round({ seed, field, duration: 40 }), input));
      expect(JSON.stringify(a)).to.equal(JSON.stringify(b));
      expect(only(a, 'score').reduce((sum, { delta }) => sum + delta, 0)).to.equal(a.at(-1).score);
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...FIELD_IDS), inputs, check), { ...SEEDED, numRuns: 40 });
  });

  it('differs by seed, but not by its letter case or the spaces around it', () => {
    const haul = (seed) => play(new Round({ seed }), casual(), () => 0.5).outcome.catches;
    expect(haul('reef')).to.eql(haul(' Reef '));
    expect(haul('reef')).to.not.eql(haul('reeg'));
  });

  it('treats any steer as -1, 0 or 1', () => {
    const tipAfter = (steer) => {
      const round = new Round({ seed: 'a' });
      run(round, 9, () => ({ steer }));
      return round.boat.tipX;
    };
    expect([50, NaN, undefined].map(tipAfter)).to.eql([1, 0, 0].map(tipAfter));
  });

  it('refuses options that it cannot read, naming them', () => {
    expect(() => new Round({})).to.throw('A seed is required');
    expect(() => new Round({ seed: 'a', duration: 2 })).to.throw('duration="2" should be 5 to 3600 seconds');
    expect(() => new Round({ seed: 'a', field: 'pond' })).to.throw('field="pond"');
  });

  it('has a sine and a cosine within 1e-7 of the true ones', () => {
    const close = (x) => Math.abs(sine(x) - Math.sin(x)) < 1e-7 && Math.abs(cosine(x) - Math.cos(x)) < 1e-7;
    fc.assert(
      fc.property(
        fc.integer({ min: -1e7, max: 1e7 }).map((n) => n / 1000),
        close,
      ),
      SEEDED,
    );
  });
});
