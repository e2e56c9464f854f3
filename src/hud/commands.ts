import type { Preferences } from '../input/preferences.js';
import type { DottedKey } from '../i18n/messages.js';

/** A screen that opens over the start or pause screen: one of the game's own, or a pack's. */
export type Panel = 'guide' | 'logbook' | 'settings' | DottedKey;

/** All that a button, a key, a method or the page can ask of a game. */
export type Command =
  /** With a choice, it begins a pack's mode in place of a round. */
  | { readonly type: 'start'; readonly choice?: DottedKey }
  | { readonly type: 'pause' | 'resume' | 'back' | 'mute' | 'fullscreen' }
  | { readonly type: 'reset'; readonly endsPractice?: boolean }
  | { readonly type: 'open'; readonly panel: Panel }
  | { readonly type: 'choose'; readonly name: keyof Preferences; readonly value: unknown }
  /** The game was taken off the page. */
  | { readonly type: 'leave' }
  /** Put the focus where the next press should go. */
  | { readonly type: 'focus' }
  /** A click on a touch control, from assistive technology. */
  | { readonly type: 'press' }
  | { readonly type: 'nudge'; readonly direction: number };
