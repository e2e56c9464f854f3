import { Player } from '../../dist/lib/input/player.js';
import { Pilot } from '../../dist/lib/voyage/pilot.js';
import { favouriteGear } from '../bots/sail.js';

/** Casts at the best crate, or at small bait, when the guide rings it. */
function wantsCast(leg) {
  if (leg.hook.state !== 'IDLE' || leg.steps % 3) return false;
  const fish = leg.aim();
  return leg.offer ? fish?.species.id === favouriteGear(leg.offer) : fish?.rank === 1;
}

/** Plays a voyage to its end with the one button, through the same assists as a page. */
export function sailWithOneButton(voyage, reeling) {
  const player = new Player();
  const { controls } = player;
  const pilot = new Pilot();
  const assists = {
    reelFor: (input) => pilot.reelFor(voyage.leg, input),
    steerFor: (input) => pilot.steerFor(voyage.leg, input),
  };
  // Whoever reels for themselves does so when a second pilot would.
  const judgement = new Pilot();
  let heldUntil = 0;
  for (let step = 0; !voyage.over; step++) {
    const { leg } = voyage;
    const reels = judgement.reelFor(leg, { steer: 0, press: false })?.press && reeling !== 'auto';
    if (wantsCast(leg) || (reels && !controls.pressing)) controls.press('button');
    if (reels && reeling === 'hold') heldUntil = step + 9;
    if (step >= heldUntil) controls.release('button');
    voyage.step(player.read(leg, { oneButton: true, reeling }, assists));
  }
  return voyage.outcome;
}
