import { estimate } from '../../dist/lib/balance/index.js';
import { Round, verifyReplay } from '../../dist/lib/engine/index.js';
import { median } from './harness.js';

function playOut(options, every = 8) {
  const round = new Round(options);
  while (!round.over) round.step({ press: round.steps % every === 0, steer: ((round.steps >> 5) % 3) - 1 });
  return round.outcome.replay;
}

/** The median of several runs, each on a seed of its own, after as many to warm up. */
function time(runs, prepare) {
  const times = Array.from({ length: runs * 2 }, (_, i) => {
    const run = prepare(`bench ${i}`);
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return `${median(times.slice(runs)).toFixed(2)} ms`;
}

const verifying = (options, every) => (seed) => {
  const replay = playOut({ seed, ...options }, every);
  return () => {
    if (!verifyReplay(replay, { seed, ...options }).ok) throw new Error('The replay did not verify.');
  };
};

const species = Array.from({ length: 200 }, (_, i) => ({ name: `Item ${i}`, points: i }));

export const engineRows = {
  'Engine alone, a 120 s round': () => time(40, (seed) => () => playOut({ seed })),
  'Verifying a 120 s round': () => time(40, verifying({})),
  'Verifying a 120 s round with 200 species': () => time(20, verifying({ species })),
  'estimate(): the first time, again, for 30 s rounds, and with 200 species': async () => {
    const times = [];
    for (const options of [{}, { duration: 110 }, { duration: 30 }, { species }]) {
      const start = performance.now();
      await estimate(options);
      times.push(`${((performance.now() - start) / 1000).toFixed(2)} s`);
    }
    return times.join(', ');
  },
  'Verifying 20 minutes': () => time(5, verifying({ duration: 1200 })),
  'Verifying an hour with a press at every step': () => time(3, verifying({ duration: 3600 }, 1)),
};
