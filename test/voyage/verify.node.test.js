import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Round, verifyReplay } from '../../dist/lib/engine/index.js';
import { seal } from '../../dist/lib/engine/replay/format.js';
import { verifyVoyage, Voyage } from '../../dist/lib/voyage/index.js';
import { SEEDED } from '../support/rounds.js';

function replayOf(game) {
  while (!game.over) game.step();
  return game.outcome.replay;
}

const seed = 'check';
const voyage = replayOf(new Voyage({ seed, gear: 'glass' }));
const round = replayOf(new Round({ seed }));

/** A replay with some parts changed, and a checksum that fits. */
function forged(replay, change) {
  const [format, version, field, seed, rules, inputs] = replay.split('.');
  const parts = { format, version, field, seed, rules, inputs };
  Object.assign(parts, change(parts));
  return seal(parts, parts.inputs);
}

/** Each gives a replay and options to refuse. */
const FAULTS = {
  'no text': () => [{}],
  'too much text': () => ['A'.repeat(1_000_001)],
  'other text': () => ['hello'],
  'a cut': (replay) => [replay.slice(0, -9)],
  'a later format': (replay) => [forged(replay, ({ format }) => ({ format: `${format}0` }))],
  'later rules': (replay) => [forged(replay, () => ({ version: '99' }))],
  'too few inputs': (replay) => [forged(replay, ({ inputs }) => ({ inputs: inputs.slice(0, -1) }))],
  'too many inputs': (replay) => [forged(replay, ({ inputs }) => ({ inputs: inputs + '8'.repeat(900_000) }))],
  'another seed': (replay) => [replay, { seed: 'other' }],
  'another field': (replay) => [replay, { seed, field: 'mobile-tall' }],
  'other catches': (replay) => [replay, { seed, species: [{ name: 'Mug', emoji: '☕', points: 5 }] }],
  'no options': (replay) => [replay, null],
  'an unknown field': (replay) => [replay, { seed, field: 'pond' }],
};

describe('verifyVoyage', () => {
  for (const [fault, make] of Object.entries(FAULTS)) {
    it(`refuses ${fault} as verifyReplay does`, () => {
      const verdict = (verify, [replay, options = { seed }]) => verify(replay, options);
      expect(verdict(verifyVoyage, make(voyage)))
        .to.include({ ok: false })
        .and.eql(verdict(verifyReplay, make(round)));
    });
  }

  it('and verifyReplay refuse each other’s replays', () => {
    const refusal = { ok: false, reason: 'The replay is of another mode of the game.' };
    expect([verifyVoyage(round, { seed }), verifyReplay(voyage, { seed })]).to.eql([refusal, refusal]);
  });

  it('reads the starting gear from the replay, unless the caller fixes it', () => {
    expect(verifyVoyage(voyage.replace(/.{60}/g, '$&\n'), { seed }).gear[0]).to.equal('glass');
    expect(['glass', 'none', 'line'].map((gear) => verifyVoyage(voyage, { seed, gear }).ok)).to.eql([
      true,
      false,
      false,
    ]);
  });

  it('refuses starting gear on the daily voyage', () => {
    const daily = { seed: 'daily-2027-01-02' };
    const geared = forged(replayOf(new Voyage(daily)), ({ rules }) => ({ rules: rules.replace('none', 'line') }));
    expect(verifyVoyage(geared, daily).reason).to.equal('The replay was played by other rules.');
  });

  it('never throws', () => {
    const refuses = (replay, options) => verifyVoyage(replay, options).ok === false;
    fc.assert(fc.property(fc.oneof(fc.anything(), fc.constant(voyage)), fc.anything(), refuses), SEEDED);
  });

  it('imports by its public name, with no page', async () => {
    const entry = 'document' in globalThis ? '../../dist/lib/voyage/index.js' : 'fishing-time/voyage';
    expect(Object.keys(await import(entry))).to.eql(['GEAR', 'Voyage', 'verifyVoyage']);
  });
});
