import type { Controls } from './controls.js';

export type Key = 'left' | 'right' | 'press' | 'pause' | 'escape' | 'stray';

/** By position, so that every layout steers with the same fingers. */
const BY_POSITION: Readonly<Record<string, Key>> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  // Easy to hit beside the other two, and they would scroll the game away.
  ArrowUp: 'stray',
  ArrowDown: 'stray',
  Space: 'press',
  Enter: 'press',
  NumpadEnter: 'press',
  Escape: 'escape',
};

/** What a key means to the game, if anything. Chords belong to the browser and the page. */
export function keyOf({ code, key, ctrlKey, altKey, metaKey }: KeyboardEvent): Key | undefined {
  if (ctrlKey || altKey || metaKey) return undefined;
  // P is a letter to remember, not a position, except on layouts that have no Latin letters.
  const pauses = /^p$/i.test(key) || (code === 'KeyP' && !/^[a-z]$/i.test(key));
  return BY_POSITION[code] ?? (pauses ? 'pause' : undefined);
}

/** Feeds a key that went down or up during play to the controls. */
export function applyKey(controls: Controls, event: KeyboardEvent, key: Key | undefined): void {
  // macOS sends no keyup for a key that is let go while Meta is down.
  if (event.key === 'Meta') controls.clear();
  else if (event.type === 'keyup') controls.release(event.code);
  else if (key === 'left' || key === 'right') controls.hold(event.code, key === 'left' ? -1 : 1);
  else if (key === 'press' && !event.repeat) controls.press(event.code);
}
