import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Round } from '../../dist/lib/engine/index.js';
import { FIELD_IDS, hooked, run, SEEDED, until, withFish } from '../support/rounds.js';

const FIELD = fc.constantFrom(...FIELD_IDS);
const DELAY_STEPS = fc.nat(18);

/** Asks what a cast made after a delay would hook, makes that cast, and returns the fish. */
function castAsForetold(round, delaySteps) {
  const { hook } = round;
  const foretold = round.aim(delaySteps / 60);
  run(round, delaySteps);
  round.step({ press: true });
  until(round, () => hook.state !== 'CAST');
  const fish = (hook.fight ?? hook.throw)?.fish;
  expect(fish === foretold, `foretold ${foretold?.species.id}, hooked ${fish?.species.id}`).to.equal(true);
  return fish;
}

describe('round.aim()', () => {
  it('is what a real cast hooks, now or up to 0.3 s from now, also after escapes', () => {
    const met = { nothing: 0, fresh: 0, escaped: 0 };
    const shots = fc.array(fc.tuple(fc.integer({ min: -1, max: 1 }), fc.nat(200), DELAY_STEPS), { minLength: 6 });
    const check = (seed, field, list) => {
      const round = new Round({ seed, field, duration: 600 });
      for (const [steer, wait, delaySteps] of list) {
        run(round, wait, () => ({ steer }));
        const fleeing = round.fish.filter(({ state }) => state === 'fleeing');
        const fish = castAsForetold(round, delaySteps);
        met[fish ? (fleeing.includes(fish) ? 'escaped' : 'fresh') : 'nothing']++;
        // Nobody reels, so every fish breaks free.
        until(round, () => round.hook.state === 'IDLE');
      }
    };
    fc.assert(fc.property(fc.nat(), FIELD, shots, check), { ...SEEDED, numRuns: 120 });
    expect(Math.min(...Object.values(met)), JSON.stringify(met)).to.be.above(20);
  });

  it('follows an escaped fish as it dives, lingers and makes off', () => {
    const check = (field, taps, wait, delaySteps) => {
      const { round, hook } = hooked({ strength: 45, speed: [60, 60], size: [200, 80] }, { field });
      run(round, taps, () => ({ press: true }));
      until(round, () => hook.state === 'IDLE');
      run(round, wait);
      castAsForetold(round, delaySteps);
    };
    fc.assert(fc.property(FIELD, fc.nat(12), fc.nat(420), DELAY_STEPS, check), SEEDED);
  });

  it('is nothing while the line is out or the round is over', () => {
    const { round, fish } = withFish({}, { duration: 5 });
    expect(round.aim()).to.equal(fish);
    round.step({ press: true });
    expect(round.aim()).to.equal(undefined);
    until(round, () => false);
    expect(round.aim()).to.equal(undefined);
  });

  it('does not change the round', () => {
    const outcome = (looks) => {
      const round = new Round({ seed: 'a', duration: 30 });
      const input = (step) => (looks && round.aim(0.2), { press: step % 9 === 0 });
      return until(round, () => false, input);
    };
    expect(outcome(true)).to.eql(outcome(false));
  });
});
