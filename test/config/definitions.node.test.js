import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { Round, SPECIES, verifyReplay } from '../../dist/lib/engine/index.js';
import { SEEDED, tapEvery, until } from '../support/rounds.js';

const rulesOf = (options) => new Round({ seed: 'a', ...options }).rules;
const idsOf = (options) => rulesOf(options).roster.map(({ id }) => id);
const mug = (fields) => rulesOf({ roster: 'none', species: [{ name: 'Mug', points: 1, ...fields }] });
const ALL = SPECIES.map(({ id }) => id);
const allBut = (...ids) => ALL.filter((id) => !ids.includes(id));

describe('a definition', () => {
  it('has pairs and ranges read as they were meant', () => {
    const FORMS = [
      [
        { size: [90, 60] },
        { size: '90,60' },
        { size: '[90, 60]' },
        { size: ['90px', '60px'].map(parseFloat) },
        { size: '90/60' },
      ],
      [{ speed: [60, 90] }, { speed: '60,90' }, { speed: '60;90' }, { speed: ['60', '90'] }],
      [{ speed: [1, 200] }, { speed: [1, 200] }, { speed: '1-200' }],
      [{ speed: [1200, 1200] }, { speed: '1,200' }, { speed: '1 200' }],
      [{ size: [90.5, 90.5] }, { size: '90,5' }, { size: '90.5px' }],
      [
        { lanes: ['upper', 'middle', 'deep'] },
        { lanes: 'upper-deep' },
        { lanes: 'Upper – Deep' },
        { lanes: 'deep to upper' },
      ],
      [{ lanes: ['upper', 'deep'] }, { lanes: 'upper, deep' }, { lanes: 'upper deep' }],
    ];
    for (const [expected, ...forms] of FORMS)
      for (const form of forms) expect(mug(form).roster[0], JSON.stringify(form)).to.deep.include(expected);
  });

  it('gives back any two sizes, however they are joined', () => {
    const length = fc.integer({ min: 10, max: 600 });
    const check = (width, height, joint) =>
      void expect(mug({ size: `${width}${joint}${height}` }).roster[0].size).to.eql([width, height]);
    fc.assert(fc.property(length, length, fc.constantFrom(',', ', ', ' ', 'x', ' × ', '-', ' to '), check), SEEDED);
  });

  it('is told of an unknown field, with the nearest one, and still swims', () => {
    const { roster, warnings } = mug({ lane: 'bottom', 'spawn-wieght': 3 });
    expect([roster.length, ...warnings]).to.eql([
      1,
      'In species 1 (Mug), there is no field "lane". Did you mean "lanes"?',
      'In species 1 (Mug), there is no field "spawn-wieght". Did you mean "spawn-weight"?',
    ]);
  });

  for (const name of ['Shoe', 'Bottle', 'Apple', 'Crab']) {
    it(`named ${name} is an ordinary catch if it has a picture, and changes the built-in one if not`, () => {
      const id = name.toLowerCase();
      const { roster } = rulesOf({ species: [{ name, points: 50, src: 'product.png' }] });
      expect(roster.slice(0, 16)).to.eql(SPECIES);
      expect(roster[16]).to.deep.include({
        id: `${id}-2`,
        points: 50,
        lanes: ['upper', 'middle', 'deep'],
        size: [76, 76],
      });
      expect(idsOf({ roster: 'none', species: [{ name, points: 50, src: 'product.png' }] })).to.eql([id]);
      for (const change of [
        { name, points: 50 },
        { species: id, name: 'Ours', points: 50, src: 'product.png' },
      ]) {
        const changed = rulesOf({ species: [change] }).roster;
        expect([changed.length, changed[ALL.indexOf(id)].points]).to.eql([16, 50]);
      }
    });
  }

  it('swims beside another of the same id, and keeps its own id in any order', () => {
    const species = [
      ['Phone X+', 2],
      ['Phone X', 1],
      ['T-shirt', 4],
      ['T-shirt', 3],
      ['T-shirt 2', 5],
    ].map(([name, points]) => ({ name, points }));
    for (const list of [species, species.toReversed()])
      expect(idsOf({ roster: 'none', species: list })).to.eql([
        'phone-x',
        'phone-x-2',
        't-shirt',
        't-shirt-3',
        't-shirt-2',
      ]);
  });

  it('is skipped by the verifier as by the round, and reported', () => {
    const species = [{ name: 'Mug', points: 19.99 }, { name: 'Clock', emoji: '⏰', points: 5 }, ...DEEP_SEA];
    const { replay } = until(new Round({ seed: 'a', duration: 20, species }), () => false, tapEvery(9)).at(-1);
    for (const given of [species, species.toReversed(), JSON.stringify(species)]) {
      const { ok, warnings } = verifyReplay(replay, { seed: 'a', duration: 20, species: given });
      expect([ok, warnings.length]).to.eql([true, 1]);
      expect(warnings[0]).to.match(/^Skipped species \d \(Mug\): points="19.99" should be a whole number/);
    }
  });
});

describe('the roster', () => {
  it('names the species of any place, and warns of one that does not swim there', () => {
    const place = 'kelp';
    expect(idsOf({ place, roster: 'Moray Eel, shrimp' })).to.eql(['shrimp', 'moray-eel']);
    expect(idsOf({ place, roster: 'classic -shrimp' })).to.eql(idsOf({ place }).filter((id) => id !== 'shrimp'));
    expect(idsOf({ roster: 'classic -shrimp' })).to.eql(idsOf({}));
    expect(rulesOf({ place, roster: 'classic -tuna' }).warnings).to.eql([]);
    expect(rulesOf({ place, roster: 'tuna shrimp' }).warnings).to.eql([
      'The roster names tuna, which does not swim in this place.',
    ]);
  });
  it('leaves out what has a minus sign', () => {
    for (const roster of [
      'classic -jellyfish',
      '-jellyfish',
      'Classic, −Jellyfish',
      ['classic', '-jellyfish'],
      '["classic", "-jellyfish"]',
    ])
      expect(idsOf({ roster }), `${roster}`).to.eql(allBut('jellyfish'));
    expect(idsOf({ roster: 'classic -clown fish -fish-bone' })).to.eql(allBut('clown-fish', 'fish-bone'));
    expect(idsOf({ roster: 'tuna clown-fish -tuna' })).to.eql(['clown-fish']);
  });

  it('gives back any choice of species to leave out', () => {
    const check = (ids) =>
      void expect(idsOf({ roster: `classic${ids.map((id) => ` -${id}`).join('')}` })).to.eql(allBut(...ids));
    fc.assert(fc.property(fc.shuffledSubarray(ALL), check), { ...SEEDED, numRuns: 60 });
  });

  it('is empty for an empty list, and refuses an unknown name', () => {
    for (const roster of [[], '[]']) expect(idsOf({ roster })).to.eql([]);
    expect(() => idsOf({ roster: 'classic -kraken' })).to.throw('roster="classic -kraken" should be');
  });
});
