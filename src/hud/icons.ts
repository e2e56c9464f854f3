import { html, type TemplateResult } from 'lit';

// Strokes on a 24 by 24 grid.
export const PLAY = 'M7 4v16l13-8zM9 7v10l8-5zM11 10v4l2-2z';
export const PAUSE = 'M7 5v14h1V5zM16 5v14h1V5z';
export const SOUND = 'M3 10v4h3l5 5V5l-5 5zM16 9q2 3 0 6M19.5 6q4.5 6 0 12';
export const MUTED = 'M3 10v4h3l5 5V5l-5 5zM16 9l6 6m0-6l-6 6';
export const EXPAND = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
export const SHRINK = 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4';
export const LEFT = 'M15 4l-8 8 8 8';
export const RIGHT = 'M9 4l8 8-8 8';
export const HOOK = 'M16 7v9a5.5 5.5 0 0 1-11 0v-4l3.5 3M16 2.5a2 2 0 1 0 .1 0';
export const AGAIN = 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 6';
export const FISH = 'M2 7l4 5c4-8 12-8 16 0-4 8-12 8-16 0l-4 5zM16 11h.1';
export const BOOK = 'M12 6Q7 3 2 5v14q5-2 10 1 5-3 10-1V5q-5-2-10 1v14';
export const SLIDERS = 'M3 7h18M3 17h18M9 3.5v7M16 13.5v7';
export const STAR = 'M12 2.5l3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6-4.7-4.7 6.5-1z';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
