import { css, type CSSResult } from 'lit';
import { clockStyles } from './play/fishing-time-clock.js';
import { playStyles } from './play/fishing-time-play.js';
import { powerStyles } from './play/fishing-time-power.js';
import { promptStyles } from './play/fishing-time-prompt.js';
import { scoreStyles } from './play/fishing-time-score.js';
import { settingsStyles } from './screens/fishing-time-settings.js';
import { toolbarStyles } from './fishing-time-toolbar.js';
import { touchStyles } from './play/fishing-time-touch.js';
import { galleryStyles } from './screens/gallery.js';
import { logoStyles } from './logo-styles.js';
import { preferenceStyles } from './preference-styles.js';
import { resultStyles } from './screens/result-styles.js';
import { screenStyles } from './screens/screen.js';
import { sharedStyles } from './shared-styles.js';
import { startStyles } from './screens/start-styles.js';
import { wordmarkStyles } from './screens/wordmark.js';

const layoutStyles = css`
  .alert {
    position: absolute;
    inset: 0.5em 6em auto 0.5em;
    z-index: 2;
    width: fit-content;
  }
  /* Not for a wait that is over at once. */
  .alert.waiting {
    animation: pop 0.3s 0.3s backwards;
  }
  [aria-busy='true'] [data-primary] {
    cursor: progress;
    filter: grayscale(0.8);
  }
  @container (width < 280px) {
    fishing-time-result .card {
      gap: 0.4em;
      font-size: 11px;
    }
    fishing-time-result small {
      font-size: 1em;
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

/** The styles of every piece of the HUD, which the game's shadow root adopts. */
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
  logoStyles,
  galleryStyles,
  settingsStyles,
  resultStyles,
  playStyles,
  layoutStyles,
  preferenceStyles,
];
