import { describe, it } from 'node:test';
import { expect } from 'chai';
import { hooked, only, run, tapEvery, until } from '../support/rounds.js';

const RULES_1 = { rulesVersion: 1 };

describe('version 1 of the rules', () => {
  it('does not cast on the taps left over from a fight, but does after a pause or for a player who insists', () => {
    const landed = () => {
      const { round, hook } = hooked({}, RULES_1);
      until(round, () => hook.state === 'IDLE', tapEvery(10));
      return round;
    };
    const paused = landed();
    expect(only(run(paused, 60, tapEvery(10)), 'cast')).to.eql([]);
    run(paused, 24);
    expect(only(paused.step({ press: true }), 'cast')).to.have.length(1);
    expect(only(run(landed(), 110, tapEvery(10)), 'cast')).to.have.length(1);
  });

  it('reels in as far at each tap, whatever is on the hook', () => {
    for (const strength of [1, 45]) {
      const { round, hook } = hooked({ strength }, RULES_1);
      const { rope } = hook;
      round.step({ press: true });
      expect(rope - hook.rope).to.be.closeTo(18, 1e-9);
    }
  });

  it('has hazards that fight', () => {
    expect(hooked({ points: -25, strength: 5 }, RULES_1).hook.fight.resists).to.equal(true);
  });

  it('sends an escaped fish off at once, three times as fast', () => {
    const { round, hook, fish } = hooked({ strength: 50, speed: [10, 10] }, RULES_1);
    until(round, () => hook.state !== 'HOOKED');
    expect(Math.abs(fish.velocity)).to.equal(30);
  });
});
