import { css, type CSSResult } from 'lit';
import { clockStyles } from './fishing-time-clock.js';
import './fishing-time-guide.js';
import './fishing-time-pause.js';
import { powerStyles } from './fishing-time-power.js';
import { promptStyles } from './fishing-time-prompt.js';
import './fishing-time-result.js';
import { scoreStyles } from './fishing-time-score.js';
import { settingsStyles } from './fishing-time-settings.js';
import { startStyles } from './fishing-time-start.js';
import { toolbarStyles } from './fishing-time-toolbar.js';
import { touchStyles } from './fishing-time-touch.js';
import { galleryStyles } from './gallery.js';
import { resultStyles } from './result-styles.js';
import { screenStyles } from './screen.js';
import { preferenceStyles, sharedStyles } from './shared-styles.js';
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
    grid-template-columns: 1fr auto minmax(8.1em, 1fr);
    align-items: start;
    gap: 0.3em;
  }
  .play {
    position: absolute;
    inset: 0;
    touch-action: none;
    cursor: crosshair;
  }
  @container (width < 330px) {
    .status {
      grid-template-columns: 1fr auto 2.5em;
    }
  }
`;

/** Importing this registers every HUD element. The game's shadow root adopts their styles. */
export const hudStyles: CSSResult[] = [
  sharedStyles,
  layoutStyles,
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
  preferenceStyles,
];
