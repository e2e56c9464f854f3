import { sleep } from '../hosts/support/browser.js';
import { costOf, FLOOR, playBusily, withPage } from './harness.js';

const WARM_UP_MS = 3000;
const SECONDS = 12;

const canvasOf = (frame) => frame.$eval('fishing-time >>> canvas', ({ width, height }) => `${width}x${height}`);

const clockOf = (frame) => frame.$eval('fishing-time', ({ timeLeft }) => timeLeft);

/** Gets a page playing, and hands `use` a function that measures it. */
export function whilePlaying(site, body, options, use) {
  return withPage(site, body, options, async (page, processes) => {
    const frame = page.frames().at(-1);
    await options.beforePlay?.(frame);
    if (body !== FLOOR) await (options.play ?? playBusily)(frame);
    await options.meanwhile?.(frame);
    return use(async (seconds = SECONDS) => {
      if (body === FLOOR) return costOf(frame, processes, seconds);
      const before = await clockOf(frame);
      const cost = await costOf(frame, processes, seconds);
      if ((await clockOf(frame)) === before) throw new Error('The game stood still while it was measured.');
      return { ...cost, canvas: await canvasOf(frame) };
    });
  });
}

/** A page against a base over the same seconds, because a shared machine's speed drifts by a quarter. */
function race(site, body, { base = FLOOR, seconds, warmUpMs = WARM_UP_MS, ...options }) {
  return whilePlaying(site, base, { viewport: options.viewport }, (measureBase) =>
    whilePlaying(site, body, options, async (measure) => {
      await sleep(warmUpMs);
      const [reference, run] = await Promise.all([measureBase(seconds), measure(seconds)]);
      return { ...run, ratio: run.ms / reference.ms };
    }),
  );
}

/** The median of some races, with the range if there are several. */
export async function compare(site, body, { races = 1, ...options } = {}) {
  const runs = [];
  for (let i = 0; i < races; i++) runs.push(await race(site, body, options));
  runs.sort((a, b) => a.ratio - b.ratio);
  const { ratio, ms, fps, canvas } = runs[races >> 1];
  const range = races > 1 ? `${runs[0].ratio.toFixed(2)} to ${runs.at(-1).ratio.toFixed(2)}; ` : '';
  return `${ratio.toFixed(2)} x (${range}${ms.toFixed(1)} ms, ${fps.toFixed(0)} frames/s, canvas ${canvas})`;
}

const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export async function onSlowPhone(site, body, options) {
  const slowed = { ...options, viewport: PHONE, meanwhile: (frame) => frame.page().emulateCPUThrottling(4) };
  const { fps, canvas } = await whilePlaying(site, body, slowed, (measure) => sleep(8000).then(() => measure(25)));
  return `${fps.toFixed(0)} frames/s, canvas ${canvas}`;
}
