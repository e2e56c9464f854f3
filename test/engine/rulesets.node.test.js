import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { Round, SPECIES, verifyReplay } from '../../dist/lib/engine/index.js';
import { Round as PlainRound } from '../../dist/lib/engine/round.js';
import { readRules } from '../../dist/lib/engine/rules.js';
import { RELEASES } from '../../dist/lib/engine/rulesets/released.js';
import { until } from '../support/rounds.js';

const RULESETS = RELEASES.map(({ reef }) => reef);

describe('rulesets', () => {
  it('are frozen', () => {
    const { ruleset } = new Round({ seed: 'a' }).rules;
    expect(() => (ruleset.tuning.boat.speed = 1)).to.throw(TypeError);
    expect(() => (ruleset.species[0].speed[0] = 1)).to.throw(TypeError);
  });

  it('give a server the numbers in the species’ own files, and no drawing', () => {
    expect(SPECIES.map(({ id }) => id)).to.eql(REEF.species.map(({ id }) => id));
    SPECIES.forEach((numbers, i) => {
      const { art, names, icon } = REEF.species[i];
      expect(numbers).to.not.have.property('art');
      expect({ ...numbers, art, names, icon }).to.eql(REEF.species[i]);
    });
  });

  it('decide a round, so that two can be played side by side', () => {
    const newest = RULESETS.at(-1);
    const faster = {
      ...newest,
      tuning: { ...newest.tuning, boat: { ...newest.tuning.boat, speed: newest.tuning.boat.speed * 2 } },
    };
    const [usual, fast] = [newest, faster].map((ruleset) => {
      const round = new PlainRound(readRules({ seed: 'a' }, ruleset));
      round.step({ steer: 1 });
      return round.boat.tipX - 640;
    });
    expect(fast).to.be.closeTo(usual * 2, 1e-9);
  });

  for (const { version } of RULESETS) {
    it(`verify version ${version} unless the caller fixes another`, () => {
      const options = { seed: 'a', duration: 5 };
      const { replay } = until(new Round({ ...options, rulesVersion: version }), () => false).at(-1);
      expect(verifyReplay(replay, options).ok).to.equal(true);
      for (const other of RULESETS)
        expect(verifyReplay(replay, { ...options, rulesVersion: ` ${other.version}` }).ok).to.equal(
          other.version === version,
        );
      expect(verifyReplay(replay, { ...options, rulesVersion: 99 }).reason).to.include('rulesVersion="99" should be');
    });
  }
});
