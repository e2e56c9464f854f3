import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { Round, SPECIES } from '../../dist/lib/engine/index.js';
import { secondsFromDeepest } from '../bots/extremes.js';
import { FIELD_IDS, hooked, only, run, tapEvery, until } from '../support/rounds.js';

const FISH = SPECIES.filter(({ points }) => points > 0);
const named = (id) => SPECIES.find((species) => species.id === id);

describe('reeling from the deepest bite', () => {
  for (const field of FIELD_IDS) {
    it(`lands all up to the tuna at 3 taps a second, the shark at 4 and the rest at 5, in ${field}`, () => {
      const lost = (list, taps) =>
        list.filter((each) => secondsFromDeepest(Round, field, each, taps) === Infinity).map(({ id }) => id);
      const upToTuna = FISH.filter(({ points }) => points <= 250);
      expect(lost(upToTuna, 3)).to.eql([]);
      expect(lost([named('shark')], 4)).to.eql([]);
      expect(lost([...FISH, ...DEEP_SEA], 5)).to.eql([]);
    });

    it(`takes about a second for a light fish, and far longer for a heavy one, in ${field}`, () => {
      const seconds = (id) => secondsFromDeepest(Round, field, named(id), 4);
      for (const id of ['clown-fish', 'butterfly-fish']) expect(seconds(id), id).to.be.below(1.5);
      expect(seconds('shark')).to.be.above(seconds('clown-fish') * 3);
    });
  }
});

describe('a hazard', () => {
  it('comes up by itself with no fight, whatever its strength', () => {
    for (const { points, strength } of [...SPECIES.filter(({ points }) => points < 0), { points: -50, strength: 99 }]) {
      const { round, hook } = hooked({ points, strength });
      expect(hook.fight.resists).to.equal(false);
      until(round, () => hook.state === 'IDLE');
      expect(round.score).to.equal(points);
    }
  });
});

describe('a fish that breaks free', () => {
  it('lingers for more than a swing once the hook is back, and only then makes off and evades', () => {
    for (const field of FIELD_IDS) {
      const { round, hook, fish } = hooked({ strength: 45, speed: [100, 100], size: [200, 80] }, { field });
      until(round, () => hook.state === 'IDLE' && !hook.baitSteps);
      const { x } = fish;
      const { swingSeconds } = round.rules.ruleset.tuning.hook;
      expect(only(run(round, swingSeconds * 60), 'evade')).to.eql([]);
      expect([fish.x, round.score]).to.eql([x, -50]);
      until(round, () => fish.velocity);
      expect(Math.abs(fish.velocity)).to.equal(fish.speed * 3);
      until(round, () => !round.fish.length);
      expect(round.score).to.equal(-75);
    }
  });

  it('can nearly always be hooked again without steering', () => {
    const tries = FIELD_IDS.flatMap((field) =>
      Array.from({ length: 20 }, (_, seed) => {
        const round = new Round({ seed, field, roster: 'octopus swordfish tuna' });
        const fish = (until(round, () => round.aim()), round.aim());
        round.step({ press: true });
        until(round, () => fish.state === 'fleeing');
        until(round, () => round.aim() === fish || !round.fish.includes(fish));
        return round.aim() === fish;
      }),
    );
    expect(tries.filter(Boolean).length / tries.length).to.be.at.least(0.95);
  });
});

describe('after a catch', () => {
  it('no press casts until new bait is on, and then the first one does', () => {
    const { round, hook } = hooked({ points: 5 });
    until(round, () => hook.state === 'IDLE', tapEvery(6));
    const steps = hook.baitSteps;
    expect(steps).to.be.within(20, 60);
    expect([round.foresee(), !!round.foresee(steps / 60)]).to.eql([undefined, true]);
    expect(only(run(round, steps, tapEvery(1)), 'cast', 'baited')).to.eql([{ type: 'baited' }]);
    expect(only(round.step({ press: true }), 'cast')).to.have.length(1);
  });

  it('the water freezes for a moment if it was a big one, and the clock runs on', () => {
    const stillSteps = (points) => {
      const { round, hook } = hooked({ points }, { roster: 'clown-fish', depth: 100 });
      until(round, () => hook.state === 'IDLE', tapEvery(6));
      const other = round.fish.findLast(({ species }) => species.id === 'clown-fish');
      const { timeLeft } = round;
      const places = Array.from({ length: 60 }, () => [other.x, round.step() && other.x]);
      expect(timeLeft - round.timeLeft).to.be.closeTo(1, 1e-9);
      return places.filter(([from, to]) => from === to).length;
    };
    expect(stillSteps(99)).to.equal(0);
    expect(stillSteps(100)).to.be.within(5, 20);
  });
});
