import { Round } from '../../dist/lib/engine/index.js';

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

/** A round whose only fish is put straight below the hook, `depth` from the rod tip. It has not been cast at. */
export function withFish(species = {}, { depth = 400, ...options } = {}) {
  const definition = { id: 'test', name: 'Test', points: 100, speed: [1, 1], cap: 1, cooldown: 3600, ...species };
  const round = new Round({ seed: 'test', roster: 'none', species: [definition], ...options });
  const [fish] = round.fish;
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

export const tapEvery = (steps) => (step) => ({ press: step % steps === 0 });
