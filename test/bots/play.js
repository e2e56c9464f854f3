import { inView } from './eyes.js';
import { STEPS_PER_SECOND } from './hands.js';

/** Numbers from 0 up to 1 for a bot, apart from the round's own: a Weyl sequence through an integer hash. */
export function botRandom(seed) {
  let state = 0;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.codePointAt(0), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Plays a new round to its end with a bot from bots.js. The same round and bot always give the same result. */
export function play(round, bot, random = botRandom(round.rules.seed)) {
  const { hook, rules } = round;
  const decide = bot(round, random);
  const counts = { cast: 0, miss: 0, escape: 0, tick: 0 };
  const seen = new Set();
  let sightings = 0;
  let goodSightings = 0;

  while (!round.over) {
    for (const { type } of round.step(decide())) {
      if (type in counts) counts[type]++;
      if (type !== 'tick') continue;
      for (const fish of round.fish) {
        if (fish === hook.throw?.fish || !inView(fish, rules.field)) continue;
        seen.add(fish);
        sightings++;
        if (fish.species.points > 0) goodSightings++;
      }
    }
  }

  return {
    outcome: round.outcome,
    statistics: {
      seconds: round.steps / STEPS_PER_SECOND,
      casts: counts.cast,
      misses: counts.miss,
      escapes: counts.escape,
      /** The species of everything that came into view, one entry for each. */
      seen: [...seen].map(({ species }) => species),
      meanInView: sightings / counts.tick,
      /** The share of what was in view that was worth catching. */
      goodShare: goodSightings / sightings,
    },
  };
}
