import { readdirSync, readFileSync } from 'node:fs';
import { sleep } from '../hosts/support/browser.js';
import { FLOOR, GAME, playBusily, withPage } from './harness.js';

const SECONDS = 12;

/** The parts of the main thread's work, by the trace events that hold them. The rest is style, layers and scheduling. */
const MAIN_PARTS = {
  script: /FunctionCall|v8\.callFunction|MicrotaskCheckpoint|GC/,
  'new sprites': /OffscreenCanvas/,
  'canvas pixels': /DoUpdateLayers|ProduceCanvasResource/,
};
const THREADS = { audio: /^Audio/, compositing: /Compositor/, 'helper threads': /ThreadPool|ChildIO/ };

const partOf = (parts, name) => Object.keys(parts).find((part) => parts[part].test(name));
const add = (sums, part, ms) => part && (sums[part] = (sums[part] ?? 0) + ms);

function threadTimes(processes) {
  const sums = {};
  for (const { id } of processes) {
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const read = (file) => readFileSync(`/proc/${id}/task/${thread}/${file}`, 'utf8');
      add(sums, partOf(THREADS, read('comm')), parseInt(read('schedstat')) / 1e6);
    }
  }
  return sums;
}

/** Each event's own CPU time goes to its part, or to that of the event round it. */
function mainTimes(events) {
  const sums = {};
  const open = [];
  for (const { name, ts, dur, tdur = 0 } of events.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    while (open.at(-1)?.end <= ts) open.pop();
    const outer = open.at(-1)?.part;
    const part = partOf(MAIN_PARTS, name) ?? outer ?? 'style and layers';
    add(sums, part, tdur / 1000);
    add(sums, outer, -tdur / 1000);
    open.push({ part, end: ts + dur });
  }
  return sums;
}

/** Tracing is work too, so the other threads are timed first, without it. */
function split(site, body) {
  return withPage(site, body, {}, async (page, processes) => {
    if (body !== FLOOR) await playBusily(page);
    await sleep(3000);
    const before = threadTimes(await processes());
    await sleep(SECONDS * 1000);
    const others = Object.entries(threadTimes(await processes())).map(([part, ms]) => [part, ms - before[part]]);
    await page.tracing.start({ categories: ['toplevel', 'devtools.timeline', 'blink', 'cc', 'v8'] });
    await sleep(SECONDS * 1000);
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
    const main = mainTimes(traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X'));
    return Object.fromEntries([...Object.entries(main), ...others].map(([part, ms]) => [part, ms / SECONDS / 60]));
  });
}

export const splitRows = {
  async "Where a frame's CPU goes, in ms: the game, and the floor"(site) {
    const [game, floor] = await Promise.all([split(site, GAME), split(site, FLOOR)]);
    return Object.entries(game)
      .map(([part, ms]) => `${part} ${ms.toFixed(2)}, ${(floor[part] ?? 0).toFixed(2)}`)
      .join('; ');
  },
};
