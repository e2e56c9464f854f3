import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { estimate } from '../../dist/lib/balance/index.js';
import { Round } from '../../dist/lib/engine/index.js';
import { firstTimer } from '../bots/bots.js';
import { play } from '../bots/play.js';

const SHOP = {
  duration: '0:20',
  roster: 'bottle',
  species: [{ name: 'Mug', points: 40 }, { name: 'Cap', points: 90 }, { name: 'Odd' }],
};

describe('the odds', () => {
  it('give a target that about half of first-timers reach on other seeds, and name what was skipped', async () => {
    const odds = await estimate(SHOP);
    for (const field of ['desktop', 'mobile-tall']) {
      const winScore = odds.targetFor(0.5, field);
      const wins = Array.from({ length: 100 }, (_, i) =>
        play(new Round({ ...SHOP, seed: `other ${i}`, field, winScore }), firstTimer()),
      );
      expect(wins.filter(({ outcome }) => outcome.result === 'win').length).to.be.within(35, 70);
    }
    expect(odds.targetFor(0.9)).to.be.below(odds.targetFor(0.1));
    expect([odds.shareReaching(-1000), odds.shareReaching(1e6)]).to.eql([1, 0]);
    expect(odds.warnings).to.eql(['Skipped species 3 (Odd): points is missing.']);
    expect(() => odds.targetFor(50)).to.throw('from 0 to 1');
    expect(() => odds.shareReaching(1, 'phone')).to.throw('field="phone"');
  });

  it('refuse an option that cannot be read, and stop when told to', async () => {
    await assert.rejects(estimate({ duration: 'soon' }), /duration="soon"/);
    const stop = new AbortController();
    const odds = estimate({ signal: stop.signal });
    setTimeout(() => stop.abort());
    await assert.rejects(odds, { name: 'AbortError' });
  });
});
