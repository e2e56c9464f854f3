import { Round } from '../../dist/lib/engine/index.js';
import { inView } from '../bots/eyes.js';
import { botRandom } from '../bots/play.js';

export const FIELD_IDS = ['desktop', 'mobile-wide', 'mobile-tall'];
/** Property tests are seeded, so that a failure repeats. */
export const SEEDED = { seed: 20270102, numRuns: 200 };

/** Steps until `done`, and returns what happened. */
export function until(round, done, input = () => ({})) {
  const events = [];
  while (!done() && !round.over) events.push(...round.step(input(round.steps)));
  return events;
}

export function run(round, steps, input) {
  const end = round.steps + steps;
  return until(round, () => round.steps >= end, input);
}

export const only = (events, ...types) => events.filter(({ type }) => types.includes(type));

/** A round whose test fish is put straight below the hook, `depth` from the rod tip. It has not been cast at. */
export function withFish(species = {}, { depth = 400, ...options } = {}) {
  const definition = { id: 'test', name: 'Test', points: 100, speed: [1, 1], cap: 1, cooldown: 3600, ...species };
  const round = new Round({ seed: 'test', roster: 'none', species: [definition], ...options });
  const fish = round.fish.find(({ species }) => species.id === 'test');
  fish.x = round.boat.tipX;
  fish.y = fish.laneY = round.boat.tipY + depth;
  return { round, fish, hook: round.hook };
}

/** The same, once the fish has bitten. */
export function hooked(species, options) {
  const setup = withFish(species, options);
  setup.round.step({ press: true });
  until(setup.round, () => setup.hook.state !== 'CAST');
  return setup;
}

/** Everything that is sent into the water during a round that nobody plays, with where and when. */
export function watch(options, eachStep) {
  const round = new Round(options);
  const known = new Set(round.fish);
  const entries = [];
  while (!round.over) {
    const events = round.step();
    for (const fish of round.fish) {
      if (!known.has(fish)) entries.push({ fish, x: fish.x, step: round.steps, events });
      known.add(fish);
    }
    eachStep?.(round);
  }
  return { round, entries };
}

export const tapEvery = (steps) => (step) => ({ press: step % steps === 0 });

/** The dealt fish that come into view in a round, in the order of setting out, each with the second `at` which it does. */
export function arrivals(options, bot = () => () => ({})) {
  const round = new Round(options);
  const decide = bot(round, botRandom(options.seed));
  const dealt = new Map();
  while (!round.over) {
    for (const fish of round.fish) {
      if (!fish.species.own && fish.species.points < 100) continue;
      if (!dealt.has(fish)) dealt.set(fish, { fish, opens: !round.steps });
      if (inView(fish, round.rules.field)) dealt.get(fish).at ??= round.steps / 60;
    }
    round.step(decide());
  }
  return [...dealt.values()].filter(({ at }) => at !== undefined);
}
