import { botRandom } from '../bots/play.js';
import { clock, fakePress, find } from './game.js';

/**
 * Lets a bot play a round of the engine, and plays each of its moves on a game through `hands`. Returns the events
 * that the game should have sent. `look` is called now and then, with both at the same step.
 */
export async function mirror(round, bot, hands, { frames = (steps) => clock.steps(steps), look } = {}) {
  const decide = bot(round, botRandom('mirror'));
  const expected = [];
  let steer = 0;
  let owed = 0;
  while (!round.over) {
    if (look && owed >= 9) {
      frames(owed);
      owed = 0;
      await look();
    }
    const input = decide();
    if (input.press || input.steer !== steer) {
      frames(owed);
      owed = 0;
      if (input.steer !== steer) await hands.steer(input.steer, steer);
      if (input.press) await hands.press();
      steer = input.steer;
    }
    owed++;
    expected.push(...round.step(input).filter(({ type }) => ['catch', 'escape', 'score', 'gameover'].includes(type)));
  }
  frames(owed);
  if (steer) await hands.steer(0, steer);
  return expected;
}

/** Casts the moment that the guide shows something good, and reels six times a second. */
export const sureShot = (round) => () => ({
  steer: 0,
  press: round.hook.fight ? round.steps % 10 === 0 : round.aim()?.species.points > 0,
});

/** Hands whose key presses are made in the page. */
export function fakeHands(game) {
  const arrow = (type, way) => {
    const code = way < 0 ? 'ArrowLeft' : 'ArrowRight';
    if (way)
      find(game, '.stage').dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true, composed: true }));
  };
  return {
    press: () => fakePress(game),
    steer(to, from) {
      arrow('keyup', from);
      arrow('keydown', to);
    },
  };
}
