import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { GEAR, verifyVoyage, Voyage } from '../../dist/lib/voyage/index.js';
import { Voyage as LoggedVoyage } from '../../dist/lib/voyage/rules/voyage.js';
import { botRandom } from '../bots/play.js';
import { sail } from '../bots/sail.js';
import { casualSailor } from '../bots/sailors.js';
import { FIELD_IDS, only, SEEDED, until } from '../support/rounds.js';
import { fish, monkey, tideAt } from './tides.js';

const MUG = { id: 'mug', name: 'Mug', emoji: '☕', points: 40 };
const BOOT = { id: 'old-boot', name: 'Old boot', emoji: '🥾', points: -30 };
const anyOptions = fc.record({
  seed: fc.stringMatching(/^[a-zA-Z]{1,8}$/),
  field: fc.constantFrom(...FIELD_IDS),
  gear: fc.constantFrom('none', ...GEAR),
  species: fc.subarray([MUG, BOOT]),
});

function expectVerified({ replay, seed, ...outcome }, species) {
  expect(verifyVoyage(replay, { seed, species })).to.eql({ ok: true, warnings: [], ...outcome });
}

describe('a voyage', () => {
  it('ends whatever is pressed, never loses a point, and verifies', () => {
    const check = (options) => {
      const voyage = new Voyage(options);
      const decide = monkey(voyage, botRandom(options.seed));
      let fell = false;
      for (let steps = 0; !voyage.over && steps < 12 * 200 * 60; steps++) {
        const { score } = voyage;
        voyage.step(decide());
        fell ||= voyage.score < score;
      }
      expect([voyage.over, fell, voyage.step({ press: true })]).to.eql([true, false, []]);
      expectVerified(voyage.outcome, options.species);
    };
    fc.assert(fc.property(anyOptions, check), { ...SEEDED, numRuns: 8 });
  });

  it('ends after two missed quotas with no input, or with nonsense, and takes the middle crate', () => {
    for (const input of [undefined, { steer: NaN, press: 0 }]) {
      const voyage = new Voyage({ seed: 'idle' });
      while (!voyage.leg.offer) voyage.step(input);
      const { offer } = voyage.leg;
      while (!voyage.over) voyage.step(input);
      expect(voyage.outcome).to.deep.include({ result: 'lose', score: 0, tides: 0, gear: [offer[1]] });
      expectVerified(voyage.outcome);
    }
  });

  it('is the same when it is taken up from its log at every leg', () => {
    const check = (options) => {
      let voyage = new Voyage(options);
      while (!voyage.over) {
        voyage = new LoggedVoyage(voyage.chart, JSON.parse(JSON.stringify(voyage.log)));
        const { leg } = voyage;
        sail(voyage, casualSailor(), undefined, () => voyage.leg !== leg);
      }
      expectVerified(voyage.outcome, options.species);
    };
    fc.assert(fc.property(anyOptions, check), { ...SEEDED, numRuns: 2 });
  });
});

describe("a host's own catches", () => {
  function seenIn(tide) {
    const seen = new Map();
    const look = (step) => void (step % 60 || tide.fish.forEach((each) => seen.set(each.species.id, each)));
    until(tide, () => false, look);
    return seen;
  }

  it('swim in every place, as bait or, if they cost points, as hazards', () => {
    for (const index of [0, 3, 6, 9]) {
      const seen = new Map([...'abc'].flatMap((seed) => [...seenIn(tideAt(index, { seed, species: [MUG, BOOT] }))]));
      expect([seen.get('mug')?.rank, seen.get('old-boot')?.rank], `tide ${index}`).to.eql([1, 0]);
    }
  });

  it('leave room for the food chain when there are 200 of them', () => {
    const species = Array.from({ length: 200 }, (_, i) => ({
      ...MUG,
      id: `mug-${i}`,
      points: i % 4 ? i * 10 : -i - 1,
    }));
    const seen = [...seenIn(tideAt(0, { species })).values()];
    expect(seen.filter((each) => each.species.own).length).to.be.above(5);
    expect(seen.filter((each) => !each.species.own).map(({ rank }) => rank)).to.include.members([1, 2, 3]);
    const scores = only(fish(tideAt(0, { species }), casualSailor()), 'score');
    expect(Math.min(...scores.map(({ delta }) => delta))).to.be.within(1, 1e6);
  });
});
