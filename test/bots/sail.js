import { botRandom } from './play.js';

/** Takes about as long to read three cards as a person does. */
const READING_STEPS = 240;

/** Steers over the crate that `pick` names, and casts. */
function chooser({ boat, crates, offer, hook }, pick, random) {
  const crate = crates[offer.indexOf(pick(offer, random))];
  let steps = 0;
  return () => {
    const gap = crate.x - boat.tipX;
    const steer = Math.abs(gap) > 10 && !hook.baitSteps ? Math.sign(gap) : 0;
    return { steer, press: ++steps > READING_STEPS && !steer };
  };
}

export const anyGear = (offer, random) => offer[Math.floor(random() * offer.length)];

/** A careful player dodges well, so wants more points sooner than more safety. */
const FAVOURITES = ['hook', 'scent', 'reel', 'bucket', 'chum', 'glass', 'sinker', 'line', 'shield'];
export const favouriteGear = (offer) => FAVOURITES.find((gear) => offer.includes(gear));

/**
 * Lets a bot of sailors.js or bots.js play a whole voyage: call the result before every step. Each leg has random
 * numbers of its own, so that a different choice of gear leaves the bot's luck as it was.
 */
export function helm(voyage, sailor, pick = anyGear) {
  let leg, decide;
  return () => {
    if (voyage.leg !== leg) {
      leg = voyage.leg;
      const random = botRandom(`${leg.rules.seed} ${voyage.log.route.length}`);
      decide = leg.offer ? chooser(leg, pick, random) : sailor(leg, random);
    }
    return decide();
  };
}

/** Plays a voyage to its end, or until `done`. Returns how long it took, and its events. */
export function sail(voyage, sailor, pick, done = () => false) {
  const decide = helm(voyage, sailor, pick);
  const events = [];
  let steps = 0;
  for (; !voyage.over && !done(); steps++) events.push(...voyage.step(decide()));
  return { outcome: voyage.outcome, events, minutes: steps / 3600 };
}
