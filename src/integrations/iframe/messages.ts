import type { FishingTime } from '../../index.js';

const EVENTS = ['catch', 'escape', 'score', 'gamestart', 'gameover', 'voyageover', 'statechange'] as const;
const COMMANDS = ['start', 'pause', 'resume', 'reset'] as const;

/** Posts the game's events to the page round the frame, and obeys that page's commands. */
export function talkToParent(game: FishingTime): void {
  if (parent === window) return;
  for (const type of EVENTS) {
    // The parent's origin cannot be known here, and the details hold nothing private.
    game.addEventListener(type, ({ detail }) => parent.postMessage({ source: 'fishing-time', type, detail }, '*'));
  }
  addEventListener('message', ({ source, data }: MessageEvent<{ target?: unknown; command?: unknown } | null>) => {
    const command = COMMANDS.find((name) => name === data?.command);
    if (source === parent && data?.target === 'fishing-time' && command) game[command]();
  });
}
