import { describe, it } from 'node:test';
import { expect } from 'chai';
import { GEAR, Voyage } from '../../dist/lib/voyage/index.js';
import { only, until } from '../support/rounds.js';
import { alone, offer, put, reelIn, tideAt, withChain } from './tides.js';

const baited = (gear) => withChain([1], 0, { gear });

function after(tide, steps, input) {
  const end = tide.steps + steps;
  alone(tide, () => tide.steps === end, input);
  return tide.hook;
}

/** For each kind, a measure of play that more of it should raise. */
const MEASURES = {
  line: (gear) => after(baited(gear), 120).fight.power,
  sinker: (gear) => after(baited(gear), 50).y,
  reel: (gear) => -after(baited(gear), 1, () => ({ press: true })).y,
  bucket: (gear) => only(reelIn(baited(gear)), 'catch')[0].points,
  glass: (gear) => tideAt(0, { gear }).timeLeft,
  scent(gear) {
    const tide = baited(gear);
    const row = Array.from({ length: 25 }, (_, i) => put(tide, 2, tide.hook.x + i * 20, tide.hook.y));
    tide.step();
    return row.filter(({ gapes }) => gapes).length;
  },
  shield(gear) {
    const tide = baited(gear);
    let shrugged = 0;
    while (only(offer(tide, 0), 'voyage.shielded').length) shrugged++;
    return shrugged;
  },
  hook(gear) {
    const tide = baited(gear);
    for (let i = 0; i < 4; i++) offer(tide, 1);
    return tide.hook.chain.links.length;
  },
  chum(gear) {
    const large = new Set();
    for (const seed of 'abcdefghijkl') {
      const tide = tideAt(0, { gear, seed });
      const look = (step) => void (step % 60 || tide.fish.forEach((fish) => fish.rank > 2 && large.add(fish)));
      until(tide, () => false, look);
    }
    return large.size;
  },
};

describe('gear', () => {
  for (const kind of GEAR) {
    it(`${kind} has its effect, and stacks`, () => {
      const [none, one, three] = [0, 1, 3].map((count) => MEASURES[kind](Array(count).fill(kind)));
      expect(one).to.be.above(none).and.below(three);
    });
  }

  it('may be on board from the start, except on the daily voyage', () => {
    const start = (seed) => new Voyage({ seed, gear: ' Shield' });
    expect([start('a').gear, start('a').leg.hook.shields]).to.eql([['shield'], 1]);
    expect([start('Daily-2027-01-02').gear, start('daily-2027-01-02').leg.hook.shields]).to.eql([[], 0]);
    expect(() => new Voyage({ seed: 'a', gear: 'net' })).to.throw(RangeError);
  });
});
