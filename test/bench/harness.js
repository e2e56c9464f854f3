import { readFileSync } from 'node:fs';
import { launch, sleep } from '../hosts/support/browser.js';

export const SCRIPT = '<script src="/fishing-time.js" defer></script>';
export const DESKTOP = { width: 1280, height: 720 };
export const GAME = '<fishing-time seed="bench" style="height:100vh"></fishing-time>';

/** The floor of design.md: an opaque canvas of the same size that repaints one cached picture every frame. */
export const FLOOR = `<canvas style="display:block;width:100vw;height:100vh"></canvas><script>
  const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
  const context = canvas.getContext('2d', { alpha: false });
  const picture = new OffscreenCanvas(canvas.width, canvas.height);
  Object.assign(picture.getContext('2d', { alpha: false }), { fillStyle: 'teal' }).fillRect(0, 0, canvas.width, canvas.height);
  (function paint() { context.drawImage(picture, 0, 0); requestAnimationFrame(paint); })();
</script>`;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The browser's toolbar has a renderer too, whose memory swings by 10 MB whatever the page does. */
const servesPage = ({ id, type }) =>
  /^(renderer|gpu)$/i.test(type) && !readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('--top-chrome-webui');

/** Opens a page in a browser of its own, so that every process measured is that page's. */
export async function withPage(site, body, { viewport = DESKTOP, head = SCRIPT, prepare }, use) {
  const browser = await launch('');
  try {
    const [page] = await browser.pages();
    const system = await browser.target().createCDPSession();
    const processes = async () => (await system.send('SystemInfo.getProcessInfo')).processInfo.filter(servesPage);
    await page.setViewport(viewport);
    // A browser is busy for its first moments, and that is no cost of the page's.
    await sleep(1500);
    await prepare?.(page);
    await page.goto(
      site.add(
        `<!doctype html><meta name="viewport" content="width=device-width">${head}<body style="margin:0">${body}`,
      ),
    );
    return await use(page, processes);
  } finally {
    await browser.close();
  }
}

/** Presses Play with a real key, so that there is sound and a focus ring, then casts, reels and steers without a rest. */
export async function playBusily(frame) {
  await (await frame.waitForSelector('fishing-time >>> [data-primary]')).press('Enter');
  await pressBusily(frame);
}

export function pressBusily(frame, tapsPerSecond = 6) {
  return frame.evaluate((rate) => {
    const stage = document.querySelector('fishing-time').shadowRoot.querySelector('.stage');
    const key = (type, code) => stage.dispatchEvent(new KeyboardEvent(type, { code }));
    let beat = 0;
    window.player = setInterval(() => {
      key('keydown', 'Space');
      key(beat++ % 12 < 6 ? 'keydown' : 'keyup', beat % 48 < 24 ? 'KeyA' : 'KeyD');
    }, 1000 / rate);
  }, tapsPerSecond);
}

/** CPU milliseconds of the renderer and GPU processes for each frame, and frames a second. */
export async function costOf(frame, processes, seconds) {
  const cpuMs = async () => (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  const before = await cpuMs();
  const frames = await frame.evaluate(async (ms) => {
    let count = 0;
    for (const end = performance.now() + ms; performance.now() < end; count++) await new Promise(requestAnimationFrame);
    return count;
  }, seconds * 1000);
  return { ms: ((await cpuMs()) - before) / frames, fps: frames / seconds };
}

/** Megabytes that the page's processes hold, leaving out the browser's own code. */
export async function memoryOf(page, processes) {
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  await sleep(1000);
  const kilobytes = (await processes()).flatMap(({ id }) => [
    ...readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').matchAll(/Pss_(?:Anon|Shmem): +(\d+)/g),
  ]);
  return kilobytes.reduce((sum, match) => sum + Number(match[1]), 0) / 1024;
}
