import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Round, SPECIES } from '../../dist/lib/engine/index.js';
import { FIELD_IDS, watch } from '../support/rounds.js';

const LANES = ['surface', 'upper', 'middle', 'deep', 'bottom'];

const isDealt = ({ own, points }) => own || points >= 100;

describe('traffic', () => {
  for (const [field, rulesVersion] of FIELD_IDS.flatMap((id) => [
    [id, 1],
    [id, 2],
  ])) {
    it(`in ${field} by rules ${rulesVersion} enters off screen, keeps to lanes, speeds, caps and cooldowns, and leaves`, () => {
      let overCap = false;
      const { round, entries } = watch(
        { seed: field, field, rulesVersion, duration: 3600 },
        ({ fish, rules, steps }) => {
          // Nothing leaves within a quarter of a second of coming.
          if (steps % 15) return;
          // What is dealt comes however full the water is.
          const traffic = fish.filter(({ species }) => rulesVersion === 1 || !isDealt(species));
          overCap ||= traffic.length > rules.field.trafficCap;
          overCap ||= fish.some(
            ({ species }) => fish.filter((other) => other.species === species).length > species.cap,
          );
        },
      );
      const { width, height, laneEdges, swimScale } = round.rules.field;
      const lastStep = new Map();
      expect(overCap).to.equal(false);
      for (const { fish, x, step } of entries) {
        const { species } = fish;
        const lane = laneEdges.findLastIndex((edge) => edge * height <= fish.y);
        expect(species.lanes, species.id).to.include(LANES[lane]);
        expect(fish.direction).to.equal(lane % 2 ? -1 : 1);
        expect(fish.direction > 0 ? -x : x - width).to.be.at.least(fish.width / 2 - 1e-9);
        expect(fish.speed / swimScale).to.be.within(...species.speed);
        const gap = step - (lastStep.get(species) ?? -Infinity);
        if (gap) expect(gap / 60, species.id).to.be.at.least(species.cooldown - 1e-6);
        lastStep.set(species, step);
        if (step < round.steps - 6000) expect(round.fish.includes(fish)).to.equal(false);
      }
      expect(lastStep.size).to.equal(SPECIES.length);
    });

    it(`in ${field} by rules ${rulesVersion} is there when the round starts`, () => {
      for (let seed = 0; seed < 50; seed++) {
        const { fish, rules } = new Round({ seed, field, rulesVersion });
        expect(fish.filter(({ x }) => x > 0 && x < rules.field.width).length, `seed ${seed}`).to.be.at.least(3);
      }
    });
  }

  it('draws species in proportion to their weight', () => {
    const common = { points: 1, cooldown: 0, cap: 99, speed: [400, 400], lanes: LANES };
    const species = [
      { ...common, name: 'a', spawnWeight: 3 },
      { ...common, name: 'b', spawnWeight: 1 },
    ];
    const { entries } = watch({ seed: 'w', roster: 'none', species, duration: 3600 });
    expect(entries.filter(({ fish }) => fish.species.id === 'a').length / entries.length).to.be.closeTo(0.75, 0.03);
  });

  it('sends small fish in schools of two or three sometimes, and others alone', () => {
    const sizes = { true: new Set(), false: new Set() };
    const { entries } = watch({ seed: 's', duration: 900 });
    for (const { fish, step } of entries) {
      const school = entries.filter((other) => other.step === step && other.fish.species === fish.species);
      sizes[!!fish.species.schools].add(school.length);
    }
    expect([[...sizes.true].sort(), [...sizes.false]]).to.eql([[1, 2, 3], [1]]);
  });

  it('announces everything worth 500 or more at least two seconds before it enters', () => {
    const { round, entries } = watch({ seed: 'p', duration: 900 });
    const prizes = entries.filter(({ fish }) => fish.species.points >= 500);
    expect(prizes.length).to.be.above(5);
    for (const { fish, x, events } of prizes) {
      expect(events.find(({ type }) => type === 'approach').species).to.equal(fish.species.id);
      expect(((fish.direction > 0 ? -x : x - round.rules.field.width) - fish.width / 2) / fish.speed).to.be.above(2);
    }
  });
});
