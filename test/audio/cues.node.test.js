import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Cues } from '../../dist/lib/audio/cues.js';
import { Round } from '../../dist/lib/engine/index.js';
import { listener } from '../bots/listener.js';
import { botRandom } from '../bots/play.js';
import { FIELD_IDS, hooked, withFish } from '../support/rounds.js';

function pitchesHeard(round, steps) {
  const cues = new Cues();
  return Array.from({ length: steps }, () => (round.step(), cues.follow(round)))
    .flat()
    .map(({ pitch }) => pitch);
}

/** The median score of a player who is given the cues, or one who hears a chime at random in their place. */
function medianScore(field, guesses) {
  const scores = Array.from({ length: 40 }, (_, seed) => {
    const round = new Round({ seed, field });
    const random = botRandom(seed);
    const decide = listener(random, 18);
    const cues = new Cues();
    for (let events = []; !round.over;) {
      const notes = guesses ? (random() < 1 / 40 ? [{ pitch: 99 }] : []) : cues.follow(round);
      events = round.step(
        decide(
          notes,
          events.map(({ type }) => type),
        ),
      );
    }
    return round.score;
  });
  return scores.sort((a, b) => a - b)[20];
}

describe('sound cues', () => {
  it('buzz low for a hazard on the line, chime higher the more a catch is worth, and are silent for nothing', () => {
    const [hazard, small, big] = [-25, 5, 400].map((points) => pitchesHeard(withFish({ points }).round, 160)[0]);
    expect(hazard).to.be.below(small - 12);
    expect(small).to.be.below(big - 12);
    expect(pitchesHeard(new Round({ seed: 'a', roster: 'none' }), 160)).to.eql([]);
  });

  it('rise with the tension in a fight', () => {
    const pitches = pitchesHeard(hooked({ strength: 25, escapeRate: 2 }).round, 110);
    expect(pitches.length).to.be.above(5);
    expect(pitches).to.eql([...new Set(pitches)].sort((a, b) => a - b));
  });

  for (const field of FIELD_IDS) {
    it(`let a player who only listens far outscore one who casts at random, in ${field}`, () => {
      const [listening, guessing] = [false, true].map((guesses) => medianScore(field, guesses));
      expect(listening).to.be.above(Math.max(100, guessing) * 2);
    });
  }
});
