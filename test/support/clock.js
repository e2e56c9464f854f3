import FakeTimers from '@sinonjs/fake-timers';

const realFrame = window.requestAnimationFrame.bind(window);
const realTimeout = window.setTimeout.bind(window);
const realNow = performance.now.bind(performance);
const waiting = new Map();
let lastId = 0;
let nowMs = 0;

window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
window.cancelAnimationFrame = (id) => waiting.delete(id);

const timers = FakeTimers.install({
  toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  shouldClearNativeTimers: true,
});
performance.now = () => timers.now;
// A timeout of no length only splits a task, so it needs no test to step it.
window.setTimeout = (callback, ms, ...rest) => (ms > 0 ? timers.setTimeout : realTimeout)(callback, ms, ...rest);

/** Animation frames, timers and `performance.now()` that move only when a test says so. Importing this installs it. */
export const clock = {
  get framesWaiting() {
    return waiting.size;
  },

  /** One frame, this long after the last. */
  frame(ms = 1000 / 60) {
    nowMs += ms;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
  },

  /** Lets this many steps of 1/60 s pass, in as few frames as are not a stall. */
  steps(count) {
    for (; count > 0; count -= 12) this.frame((Math.min(count, 12) * 1000) / 60);
  },

  /** Lets this long pass for timers and `performance.now()`, with no frame, and settles. */
  async wait(ms) {
    await timers.tickAsync(ms);
    await settle();
  },
};

/** Waits for the browser's own layout, observers, tasks and Lit's renders. */
export async function settle() {
  for (let i = 0; i < 4; i++) await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
}

/** Waits for what takes the browser real time, such as loading a picture. */
export async function waitFor(condition) {
  for (const end = realNow() + 20_000; !condition(); await settle()) {
    if (realNow() > end) throw new Error(`Gave up waiting for ${condition}`);
  }
}
