import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';

import { hooked, only, run, SEEDED, tapEvery, until } from '../support/rounds.js';

const { reelPower: REEL_POWER, reelDistance, arcHeight: ARC_HEIGHT } = hooked().round.rules.ruleset.tuning.fight;

describe('the fight', () => {
  it('gains strength times escape rate a second, and the power bar shows the rest', () => {
    const { round, hook } = hooked({ strength: 15, escapeRate: 2 });
    run(round, 60);
    expect(hook.fight.escapeProgress).to.be.closeTo(30, 1e-9);
    expect(hook.fight.power).to.be.closeTo(0.7, 1e-9);
  });

  it('takes reel power and reel distance off at each tap, down to 0', () => {
    const { round, hook } = hooked({ strength: 15, escapeRate: 2 });
    const { rope } = hook;
    run(round, 59);
    round.step({ press: true });
    expect(hook.fight.escapeProgress).to.be.closeTo(30 - REEL_POWER, 1e-9);
    round.step({ press: true });
    expect(hook.fight.escapeProgress).to.equal(0);
    expect(hook.rope).to.be.closeTo(rope - 2 * reelDistance(30), 1e-9);
  });

  it('counts at most 15 taps a second, and every one of fewer however uneven', () => {
    // Heavy, or it would be in the boat before the second is up.
    const counted = (input) => only(run(hooked({ strength: 45 }, { depth: 560 }).round, 60, input), 'reel').length;
    expect(counted(tapEvery(1))).to.equal(15);
    expect(counted((step) => ({ press: step % 10 < 2 }))).to.equal(12);
  });

  it('lets the fish go at 100 for half its value, and a quarter more if it leaves', () => {
    const lose = (points, options) => {
      const { round, hook } = hooked({ points, strength: 50, escapeRate: 2, speed: [10, 10] }, options);
      const { steps } = round;
      const escape = only(
        until(round, () => hook.state !== 'HOOKED'),
        'escape',
        'score',
      );
      expect(round.steps - steps).to.be.within(60, 61);
      return [
        ...escape,
        ...only(
          until(round, () => !round.fish.length),
          'score',
        ),
      ];
    };
    const scored = { type: 'score', species: 'test', best: 0 };
    const escaped = { type: 'escape', species: 'test', name: 'Test' };
    for (const rulesVersion of [1, 2])
      expect(lose(15, { rulesVersion })).to.eql([
        { ...escaped, penalty: 7 },
        { ...scored, score: -7, delta: -7, reason: 'escape' },
        { ...scored, score: -10, delta: -3, reason: 'evade' },
      ]);
    // Only in rules 1 can a hazard break free.
    expect(lose(-25, { rulesVersion: 1 })).to.eql([{ ...escaped, penalty: 0 }]);
  });

  it('lets an escaped fish be hooked again, and then it costs no evade', () => {
    const { round, hook } = hooked({ strength: 40 });
    until(round, () => round.score && round.aim());
    round.step({ press: true });
    until(round, () => hook.state === 'IDLE', tapEvery(6));
    until(round, () => false);
    expect(round.score).to.equal(-50 + 100);
  });

  it('brings trash up by itself', () => {
    const { round, hook } = hooked({ points: -5, strength: 0 });
    const events = until(round, () => hook.state === 'IDLE');
    expect(only(events, 'catch')).to.eql([{ type: 'catch', species: 'test', name: 'Test', points: -5 }]);
    expect(round.score).to.equal(-5);
  });
});

describe('landing a catch', () => {
  it('rides the hook up to 78% of the way, and is then won', () => {
    const land = (depth) => {
      const { round, hook, fish } = hooked({ strength: 40 }, { depth });
      const { ropeAtBite } = hook.fight;
      const progress = () => (ropeAtBite - hook.rope) / (ropeAtBite - hook.restLength);
      while (hook.fight) {
        expect(progress()).to.be.below(0.78);
        round.step(tapEvery(8)(round.steps));
        expect([fish.x, fish.y]).to.eql([hook.x, hook.y]);
      }
      expect(progress()).to.be.at.least(0.78 - 1e-9);
      until(round, () => hook.state === 'IDLE');
      expect(round.score).to.equal(100);
    };
    fc.assert(fc.property(fc.integer({ min: 120, max: 560 }), land), { ...SEEDED, numRuns: 40 });
  });

  it('flies in a straight line to the boat, lifted by a sine', () => {
    const { round, hook, fish } = hooked();
    until(round, () => hook.throw, tapEvery(6));
    const flight = hook.throw;
    const { x, y } = fish;
    expect(flight.toX).to.equal(round.boat.x);
    while (hook.throw) {
      round.step();
      const { t } = flight;
      expect(fish.x).to.be.closeTo(x + (flight.toX - x) * t, 1e-4);
      expect(fish.y).to.be.closeTo(y + (flight.toY - y) * t - Math.sin(t * Math.PI) * ARC_HEIGHT, 1e-4);
    }
    expect([flight.t, hook.rope, hook.state]).to.eql([1, hook.restLength, 'IDLE']);
  });

  it('lands a bite at rest length', () => {
    const { round, hook, fish } = hooked({}, { depth: 60 });
    expect(hook.fight.ropeAtBite).to.equal(hook.restLength);
    until(round, () => hook.state === 'IDLE');
    expect([round.score, Number.isFinite(fish.x + fish.y)]).to.eql([100, true]);
  });
});
