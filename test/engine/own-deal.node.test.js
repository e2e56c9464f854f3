import { describe, it } from 'node:test';
import { expect } from 'chai';
import { arrivals, FIELD_IDS, watch } from '../support/rounds.js';

const LANES = ['surface', 'upper', 'middle', 'deep', 'bottom'];
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];
const products = (length, more) => Array.from({ length }, (_, i) => ({ name: `P${i}`, points: 10 + i * 10, ...more }));

describe("the deal of a host's own catches", () => {
  for (const [name, species, duration] of [
    ['three products', products(3), 120],
    ['a legendary one among others, in 30 s', [...products(3), { name: 'Gem', points: 900, rarity: 'legendary' }], 30],
    ['those with a cooldown of three minutes', products(5, { cooldown: 180 }), 120],
    ['one with a tiny weight', [...products(3), { name: 'Gem', points: 50, spawnWeight: 0.01 }], 120],
    ['20 products', products(20), 120],
    ['20 products in 30 s', products(20), 30],
  ]) {
    it(`brings each into view in every round: ${name}`, () => {
      for (const field of FIELD_IDS) {
        for (const seed of SEEDS) {
          const dealt = arrivals({ seed, field, species, duration }).filter(({ at }) => at < duration - 1);
          const missing = species.filter((each) => !dealt.some(({ fish }) => fish.species.name === each.name));
          expect(missing, `${field} ${seed}`).to.eql([]);
        }
      }
    });
  }

  const species = [
    { name: 'Slow', points: 20, lanes: 'surface', speed: [30, 40], cooldown: 0, cap: 1, spawnWeight: 50 },
    { name: 'Shy', points: 200, lanes: 'deep, bottom', speed: [200, 300], cooldown: 25, cap: 3 },
    { name: 'Prize', points: 600, cooldown: 10 },
    { name: 'Shoal', points: 5, schools: true, cooldown: 1, cap: 3, spawnWeight: 50 },
  ];
  for (const field of FIELD_IDS) {
    it(`keeps to lanes, speeds, cooldowns and caps, also for schools, in ${field}`, () => {
      const overCap = new Set();
      const { round, entries } = watch({ seed: field, field, roster: 'none', species, duration: 600 }, ({ fish }) => {
        for (const { species } of fish)
          if (fish.filter((other) => other.species === species).length > species.cap) overCap.add(species.id);
      });
      const { height, laneEdges, swimScale } = round.rules.field;
      const lastStep = new Map();
      let inSchools = 0;
      for (const { fish, step } of entries) {
        const { id, lanes, speed, cooldown } = fish.species;
        expect(lanes, id).to.include(LANES[laneEdges.findLastIndex((edge) => edge * height <= fish.y)]);
        expect(fish.speed / swimScale, id).to.be.within(...speed);
        const gap = step - (lastStep.get(id) ?? -Infinity);
        if (gap) expect(gap + 1, id).to.be.at.least(cooldown * 60);
        else inSchools++;
        lastStep.set(id, step);
      }
      expect([lastStep.size, inSchools > 0, [...overCap]]).to.eql([species.length, true, []]);
    });
  }
});
