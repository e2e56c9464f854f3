import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { MAX_REPLAY_LENGTH, Round, verifyReplay } from '../../dist/lib/engine/index.js';
import { digest, SYMBOLS } from '../../dist/lib/engine/replay/format.js';
import { casual, expert } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { FIELD_IDS, SEEDED, until } from '../support/rounds.js';

const verdictOf = ({ result, score, catches, stars, field }) => ({
  ok: true,
  result,
  score,
  catches,
  stars,
  field,
  rulesVersion: 2,
});
const RULES = { seed: 'reef', duration: 30, winScore: 100 };
const { outcome } = play(new Round(RULES), expert());
const { replay } = outcome;

/** A replay with one part changed and its checksum made good, as a cheat would. */
function forge(index, change) {
  const parts = replay.split('.').slice(0, 6);
  const body = parts.with(index, change(parts[index])).join('.');
  return `${body}.${digest(body)}`;
}

describe('replays', () => {
  it('verify to the outcome of any inputs on any field', () => {
    const moves = fc.array(fc.tuple(fc.integer({ min: -1, max: 1 }), fc.boolean(), fc.nat(70)), { minLength: 1 });
    const check = (field, endOnWin, list) => {
      const inputs = list.flatMap(([steer, press, wait]) => [{ steer, press }, ...Array(wait).fill({ steer })]);
      const rules = { ...RULES, winScore: 10, endOnWin };
      const round = new Round({ ...rules, field });
      const { replay: text } = until(
        round,
        () => false,
        (step) => inputs[step % inputs.length],
      ).at(-1);
      expect(encodeURIComponent(text)).to.equal(text);
      expect(verifyReplay(text, rules)).to.deep.include(verdictOf(round.outcome));
    };
    fc.assert(fc.property(fc.constantFrom(...FIELD_IDS), fc.boolean(), moves, check), SEEDED);
  });

  it('are under 2 kB for a busy default round, and under the limit for the busiest hour', () => {
    const lengthOf = (options, input) =>
      until(new Round({ seed: 'busy', ...options }), () => false, input).at(-1).replay.length;
    for (const bot of [casual(), expert()])
      expect(play(new Round({ seed: 'busy' }), bot).outcome.replay.length).to.be.below(2000);
    expect(lengthOf({}, (step) => ({ press: step % 5 === 0, steer: (Math.floor(step / 20) % 3) - 1 }))).to.be.below(
      2000,
    );
    expect(lengthOf({ duration: 3600 }, (step) => ({ press: step % 4 === 0, steer: (step % 3) - 1 })) * 2).to.be.below(
      MAX_REPLAY_LENGTH,
    );
  });

  it("work with a host's species, in any order and without their pictures", () => {
    const species = [
      { name: 'Mug', points: 200, seconds: 5 },
      { name: 'Boot', points: '-10' },
    ];
    const rules = { ...RULES, roster: 'clown-fish' };
    const played = play(
      new Round({ ...rules, species: species.map((each) => ({ ...each, emoji: '🎁' })) }),
      expert(),
    ).outcome;
    expect(played.catches.mug).to.be.above(0);
    expect(verifyReplay(played.replay, { ...rules, species: species.toReversed() })).to.deep.include(verdictOf(played));
  });

  it('say how long the round was played', () => {
    const secondsOf = (changes) => {
      const round = new Round({ ...RULES, ...changes });
      play(round, expert());
      return [verifyReplay(round.outcome.replay, { ...RULES, ...changes }).seconds, round];
    };
    expect(verifyReplay(replay, RULES).seconds).to.equal(30);
    const [early, { timeLeft }] = secondsOf({ endOnWin: true });
    expect(early)
      .to.be.below(30)
      .and.closeTo(30 - timeLeft, 1e-9);
    const [late, extended] = secondsOf({ roster: 'none', species: [{ name: 'Clock', points: 10, seconds: 1 }] });
    expect(late)
      .to.be.above(30)
      .and.equal(30 + extended.outcome.catches.clock);
  });

  it('may have whitespace round or in them, and rules as text', () => {
    const wrapped = ` \n${replay.replace(/.{20}/g, '$&\r\n')}\t`;
    expect(verifyReplay(wrapped, { seed: ' Reef', duration: '0:30', winScore: '100' })).to.deep.include(
      verdictOf(outcome),
    );
  });

  const REFUSALS = [
    ['another seed', replay, { ...RULES, seed: 'bay' }],
    ['other rules', replay, { ...RULES, winScore: 500 }],
    ['other rules', replay, { seed: 'reef' }],
    ['other rules', replay, { ...RULES, species: [{ id: 'shark', strength: 1 }] }],
    ['other rules', replay, { ...RULES, roster: 'crab' }],
    ['another field', replay, { ...RULES, field: 'mobile-tall' }],
    ['seed is required', replay, { duration: 30 }],
    ['seed is required', replay, undefined],
    ['duration="soon"', replay, { ...RULES, duration: 'soon' }],
    ['unknown format', replay.replace('ft1', 'ft2'), RULES],
    ['unknown version of the rules', forge(1, () => '99'), RULES],
    ['garbled', forge(2, () => 'constructor'), RULES],
    ['garbled', forge(5, (inputs) => `${inputs}é`), RULES],
    ['as long as the round', forge(5, (inputs) => inputs.slice(0, -3)), RULES],
    ['as long as the round', forge(5, (inputs) => `${inputs}A`), RULES],
    ['longer than', 'A'.repeat(MAX_REPLAY_LENGTH + 1), RULES],
    ['not a replay', '', RULES],
    ['not text', { replay }, RULES],
  ];
  REFUSALS.forEach(([reason, text, options], i) => {
    it(`are refused with "${reason}" (${i})`, () => {
      const verdict = verifyReplay(text, options);
      expect(verdict).to.have.all.keys('ok', 'reason');
      expect(verdict.reason).to.include(reason);
    });
  });

  it('are refused when cut anywhere, or with any one character changed', () => {
    for (let i = 0; i < replay.length; i++) {
      expect(verifyReplay(replay.slice(0, i), RULES).ok).to.equal(false);
      expect(
        verifyReplay(replay.slice(0, i) + (replay[i] === 'B' ? 'C' : 'B') + replay.slice(i + 1), RULES).ok,
      ).to.equal(false);
    }
  });

  it('earn only what their inputs earn when they are edited', () => {
    // Each press becomes a wait of the same length.
    const idle = (inputs) => inputs.replace(/[A-Za-f]/g, (symbol) => 'g'.repeat(SYMBOLS.indexOf(symbol) + 1));
    expect(outcome.score).to.be.above(0);
    expect(verifyReplay(forge(5, idle), RULES)).to.deep.include({
      ok: true,
      result: 'lose',
      score: 0,
      catches: {},
      stars: 0,
    });
  });

  it('never make the verifier throw or hang', () => {
    const symbols = fc.string({ unit: fc.constantFrom(...SYMBOLS), maxLength: 300, size: 'max' });
    const forged = fc.tuple(fc.nat(5), fc.oneof(symbols, fc.string())).map(([index, text]) => forge(index, () => text));
    const huge = fc.constantFrom(...SYMBOLS, '.', ' ').map((symbol) => forge(5, () => symbol.repeat(50_000)));
    const answers = (text) => typeof verifyReplay(text, RULES).ok === 'boolean';
    fc.assert(fc.property(fc.oneof(fc.anything(), forged, forged, huge), answers), { ...SEEDED, numRuns: 1000 });
  });
});
