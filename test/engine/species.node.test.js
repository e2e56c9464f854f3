import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Round } from '../../dist/lib/engine/index.js';
import { casual } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { FIELD_IDS, hooked, only, SEEDED, tapEvery, until } from '../support/rounds.js';

const read = (definition) =>
  new Round({ seed: 'a', roster: 'none', species: [{ name: 'Mug', points: 1, ...definition }] }).rules.roster[0];

describe("a host's own species", () => {
  it('turns up several times in a default round and can be landed, whatever it is worth', () => {
    for (const points of [-50, 20, 200, 5000]) {
      for (const field of FIELD_IDS) {
        for (let seed = 0; seed < 8; seed++) {
          const { statistics } = play(new Round({ seed, field, species: [{ name: 'Mug', points }] }), casual());
          expect(statistics.seen.filter(({ id }) => id === 'mug').length, `${points} ${field} ${seed}`).to.be.at.least(
            3,
          );
        }
      }
      const { strength, escapeRate } = read({ points });
      const { round, hook } = hooked({ strength, escapeRate }, { depth: 560 });
      until(round, () => hook.state === 'IDLE', tapEvery(12));
      expect(round.score).to.equal(100);
    }
  });

  it('adds its seconds to the clock, up to as long again as the round', () => {
    const { round } = hooked({ seconds: 8 }, { duration: 5 });
    expect(
      only(
        until(round, () => false, tapEvery(6)),
        'catch',
      )[0].seconds,
    ).to.equal(5);
    expect(round.steps).to.equal(600);
  });

  it('has its fields read as people type them', () => {
    const FORMS = [
      [{ id: 'golden-mug' }, { name: ' Golden  Mug! ' }, { name: '“Golden mug”' }, { species: 'Golden_Mug' }],
      [{ id: 'cafe-creme' }, { name: 'Café crème' }],
      [{ id: 'ドーナツ' }, { name: 'ドーナツ' }],
      [{ name: 'The "Big One"' }, { name: 'The "Big One"' }],
      [{ points: 1000 }, { points: '+1,000' }, { points: '1.000 pts' }],
      [
        { lanes: ['deep', 'bottom'] },
        { lanes: 'Bottom, deep' },
        { lanes: 'deep to bottom' },
        { lanes: ['deep', 'bottom'] },
      ],
      [
        { speed: [80, 120] },
        { speed: '80-120' },
        { speed: '80 – 120' },
        { speed: '80 to 120' },
        { speed: '80, 120' },
        { speed: '80,120' },
        { speed: [80, 120] },
      ],
      [{ size: [90, 60] }, { size: '90x60' }, { size: '90px × 60px' }],
      [{ speed: [1000, 1000] }, { speed: '1,000' }],
      [{ size: [90, 90] }, { size: 90 }],
      [{ escapeRate: 1.125 }, { escapeRate: 1.125 }, { 'escape-rate': '1,1250' }],
      [{ spawnWeight: 0.075 }, { weight: '0.075' }, { 'spawn-weight': '.075' }],
      [{ seconds: 10 }, { seconds: '10s' }, { seconds: '+10' }],
    ];
    for (const [expected, ...forms] of FORMS)
      for (const form of forms) expect(read(form), JSON.stringify(form)).to.deep.include(expected);
    for (const roster of [
      'clown-fish tuna',
      'Clown Fish, Tuna',
      'clownfish;tuna',
      '["tuna", "clown_fish"]',
      ['tuna', 'clown-fish'],
    ]) {
      expect(new Round({ seed: 'a', roster }).rules.roster.map(({ id }) => id)).to.eql(['clown-fish', 'tuna']);
    }
  });

  it('is either refused by name or gives a round that ends, whatever its fields', () => {
    const value = fc.oneof(
      fc.integer({ min: -5, max: 700 }),
      fc.double(),
      fc.string({ unit: fc.constantFrom(...'0123456789 .,-x'), maxLength: 7 }),
      fc.anything(),
    );
    const field = fc.constantFrom(
      'points',
      'strength',
      'escapeRate',
      'lanes',
      'speed',
      'cooldown',
      'spawnWeight',
      'cap',
      'size',
      'seconds',
      'name',
    );
    const check = (name, each) => {
      let round;
      try {
        round = new Round({
          seed: 'a',
          duration: 10,
          roster: 'none',
          species: [{ name: 'Mug', points: 1, [name]: each }],
        });
      } catch (error) {
        return error instanceof RangeError && error.message.replace('-', '').startsWith(name.toLowerCase());
      }
      until(round, () => round.steps > 1200, tapEvery(7));
      return round.over && Number.isInteger(round.score);
    };
    fc.assert(fc.property(field, value, check), { ...SEEDED, numRuns: 600 });
  });
});
