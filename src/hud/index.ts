import { css, type CSSResult } from 'lit';
import { clockStyles } from './fishing-time-clock.js';
import './fishing-time-guide.js';
import './fishing-time-pause.js';
import { powerStyles } from './fishing-time-power.js';
import { promptStyles } from './fishing-time-prompt.js';
import './fishing-time-result.js';
import { scoreStyles } from './fishing-time-score.js';
import { settingsStyles } from './fishing-time-settings.js';
import './fishing-time-start.js';
import { toolbarStyles } from './fishing-time-toolbar.js';
import { touchStyles } from './fishing-time-touch.js';
import { galleryStyles } from './gallery.js';
import { preferenceStyles } from './preference-styles.js';
import { resultStyles } from './result-styles.js';
import { screenStyles } from './screen.js';
import { sharedStyles } from './shared-styles.js';
import { startStyles } from './start-styles.js';
import { wordmarkStyles } from './wordmark.js';

const layoutStyles = css`
  .alert {
    position: absolute;
    inset: 0.5em 6em auto 0.5em;
    z-index: 2;
    width: fit-content;
  }
  [aria-busy='true'] [data-primary] {
    cursor: progress;
    filter: grayscale(0.8);
  }
  .status {
    position: absolute;
    inset: 0.5em 0.5em auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(8.1em, 1fr);
    align-items: start;
    gap: 0.3em;
  }
  .play {
    position: absolute;
    inset: 0;
    touch-action: none;
    cursor: crosshair;
  }
  /* A layer each, so that only these are blended over the canvas, and not the gaps between them. */
  .play .sign,
  fishing-time-toolbar {
    will-change: transform;
  }
  @container (width < 350px) and (height > 260px) {
    .status {
      grid-template-columns: minmax(0, 1fr) auto 2.5em;
    }
  }
  @container (height <= 260px) {
    .status,
    .card,
    fishing-time-toolbar,
    fishing-time-prompt,
    .play .pad {
      font-size: 11px;
    }
    .status small {
      display: none;
    }
    .stage .card {
      gap: 0.2em;
      padding: 0.3em 0.5em;
      max-width: calc(100% - 11em);
    }
    .stage .card h2,
    .card .total,
    .card [data-primary] {
      font-size: 1.2em;
    }
  }
`;

/** Importing this registers every HUD element. The game's shadow root adopts their styles. */
export const hudStyles: CSSResult[] = [
  sharedStyles,
  scoreStyles,
  clockStyles,
  powerStyles,
  promptStyles,
  touchStyles,
  toolbarStyles,
  screenStyles,
  wordmarkStyles,
  startStyles,
  galleryStyles,
  settingsStyles,
  resultStyles,
  layoutStyles,
  preferenceStyles,
];
