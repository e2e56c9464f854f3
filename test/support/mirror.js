import { botRandom } from '../bots/play.js';
import { clock } from './clock.js';

/**
 * Lets a bot play a round of the engine, and plays each of its moves on a game through `hands`. Returns the events
 * that the game should have sent.
 */
export async function mirror(round, bot, hands, frames = (steps) => clock.steps(steps)) {
  const decide = bot(round, botRandom('mirror'));
  const expected = [];
  let steer = 0;
  let owed = 0;
  while (!round.over) {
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
