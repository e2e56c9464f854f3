import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';

import { Round } from '../../dist/lib/engine/index.js';

import { FIELD_IDS, hooked, only, run, SEEDED, until, withFish } from '../support/rounds.js';

const empty = (field) => new Round({ seed: 'a', roster: 'none', field });

const { tuning } = empty().rules.ruleset;
const { size: HOOK_SIZE, maxSwingRadians: MAX_SWING_RADIANS } = tuning.hook;
const HULL_LENGTH = tuning.boat.hullLength;

describe('the hook', () => {
  it('swings as a pendulum from the rod tip', () => {
    const round = empty();
    const { hook, boat } = round;
    let widest = 0;
    for (let i = 0; i < 400; i++) {
      round.step({ steer: i < 50 ? 1 : 0 });
      expect(hook.angle).to.be.closeTo(MAX_SWING_RADIANS * Math.sin(hook.phase), 1e-6);
      expect(hook.x).to.be.closeTo(boat.tipX + hook.rope * Math.sin(hook.angle), 1e-4);
      expect(hook.y).to.be.closeTo(boat.tipY + hook.rope * Math.cos(hook.angle), 1e-4);
      widest = Math.max(widest, hook.angle);
    }
    expect(widest).to.be.closeTo(Math.PI / 6, 1e-3);
  });

  it('keeps its angle when cast, and turns back at 95% of the height or at a side', () => {
    const cast = (field, steer, wait) => {
      const round = empty(field);
      const { hook, rules } = round;
      run(round, wait, () => ({ steer }));
      const { angle } = hook;
      round.step({ press: true });
      expect(hook.state).to.equal('CAST');
      until(round, () => hook.state !== 'CAST');
      expect([hook.state, hook.angle]).to.eql(['RETRIEVING_EMPTY', angle]);
      const gaps = [rules.field.height * 0.95 - hook.y, hook.x, rules.field.width - hook.x];
      expect(Math.min(...gaps)).to.be.closeTo(0, 1e-6);
      until(round, () => hook.state === 'IDLE');
      expect(round.steps - wait).to.be.at.most(150);
      expect(hook.rope).to.equal(hook.restLength);
    };
    fc.assert(fc.property(fc.constantFrom(...FIELD_IDS), fc.integer({ min: -1, max: 1 }), fc.nat(300), cast), SEEDED);
  });

  it('bites where the boxes first overlap, and not beside them', () => {
    const { hook, fish } = hooked({ size: [40, 30] });
    expect(hook.y).to.be.closeTo(fish.laneY - 15 - HOOK_SIZE / 2, 1e-4);
    for (const [gap, state] of [
      [-1, 'HOOKED'],
      [1, 'RETRIEVING_EMPTY'],
    ]) {
      const near = withFish({ size: [40, 30] });
      near.fish.x += 20 + HOOK_SIZE / 2 + gap;
      until(
        near.round,
        () => near.round.steps > 0 && near.hook.state !== 'CAST',
        () => ({ press: true }),
      );
      expect(near.hook.state).to.equal(state);
    }
  });

  it('never skips a thin box', () => {
    const bites = (depth) => hooked({ size: [40, 1] }, { depth }).hook.state === 'HOOKED';
    fc.assert(fc.property(fc.double({ min: 100, max: 570, noNaN: true }), bites), SEEDED);
  });

  it('catches nothing while it hangs or comes back', () => {
    const { round, fish, hook } = withFish({}, { depth: 60 });
    expect(only(run(round, 5), 'bite')).to.eql([]);
    fish.x = 100;
    round.step({ press: true });
    until(round, () => hook.state !== 'CAST');
    [fish.x, fish.y] = [hook.x, hook.y - 20];
    expect(
      only(
        until(round, () => hook.state === 'IDLE'),
        'bite',
      ),
    ).to.eql([]);
  });
});

describe('the boat', () => {
  it('goes through its states, and holds still while the line is out', () => {
    const round = empty();
    const { boat, hook } = round;
    const stateAfter = (input) => (round.step(input), boat.state);
    expect([{}, { steer: -1 }, { steer: 1 }, { press: true }].map(stateAfter)).to.eql([
      'IDLE',
      'MOVING_LEFT',
      'MOVING_RIGHT',
      'CASTING',
    ]);
    const place = [boat.x, boat.tipX];
    until(
      round,
      () => hook.state !== 'CAST',
      () => ({ steer: 1 }),
    );
    expect([boat.state, boat.x, boat.tipX]).to.eql(['REELING', ...place]);
  });

  it('stays in the field, and its rod tip never jumps', () => {
    const moves = fc.array(fc.tuple(fc.integer({ min: -1, max: 1 }), fc.nat(200)), { maxLength: 8 });
    const sail = (field, legs) => {
      const round = empty(field);
      const { boat, rules } = round;
      const half = (HULL_LENGTH / 2) * rules.field.spriteScale;
      const steps = legs.flatMap(([steer, count]) => Array(count).fill(steer));
      return steps.every((steer) => {
        const { tipX } = boat;
        round.step({ steer });
        return (
          Math.abs(boat.tipX - tipX) <= boat.speed / 60 + 1e-9 && boat.x >= half && boat.x <= rules.field.width - half
        );
      });
    };
    fc.assert(fc.property(fc.constantFrom(...FIELD_IDS), moves, sail), SEEDED);
  });
});
