import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Round } from '../../dist/lib/engine/index.js';
import { SEEDED } from '../support/rounds.js';

const read = (stars) => new Round({ seed: 'a', winScore: 1, roster: 'none', stars }).rules.stars;

describe('stars', () => {
  it('are read with any thousands mark and any separator, or refused, and never misread', () => {
    const grouped = (number, mark) => number.toLocaleString('en').replaceAll(',', mark);
    const check = (two, times, mark, joint) => {
      const three = two * times;
      const typed = grouped(two, mark) + joint + grouped(three, mark);
      let stars;
      try {
        stars = read(typed);
      } catch (error) {
        // Only where one sign does both jobs can it be unclear.
        return void expect([joint, error.name]).to.eql([mark, 'RangeError']);
      }
      expect(stars, typed).to.eql([two, three]);
    };
    const marks = fc.constantFrom('', ',', '.', ' ');
    const joints = fc.constantFrom(' ', ',', ', ', ';', ' / ', '-', ' and ');
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 99_999 }), fc.integer({ min: 2, max: 5 }), marks, joints, check),
      SEEDED,
    );
    expect([read([800, 1200]), read('6 90000')]).to.eql([
      [800, 1200],
      [6, 90_000],
    ]);
  });

  it('must be two, and rise', () => {
    for (const typed of ['800', '1,200', '1200 800', '800 800', '1 2 3'])
      expect(() => read(typed), typed).to.throw('two rising');
  });
});
