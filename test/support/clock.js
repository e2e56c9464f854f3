const realFrame = window.requestAnimationFrame.bind(window);
const waiting = new Map();
let lastId = 0;
let nowMs = 0;

window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
window.cancelAnimationFrame = (id) => waiting.delete(id);

/** Animation frames that come only when a test says so. Importing this installs it. */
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
};

/** Waits for the browser's own layout, observers, tasks and Lit's renders. */
export async function settle() {
  for (let i = 0; i < 3; i++) await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
