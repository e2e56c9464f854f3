// Two mistakes that the linter must find. See lint.test.js.
import { html } from 'lit';
import '../../src/hud/play/fishing-time-clock.js';
import '../../src/hud/play/fishing-time-score.js';

html`<fishing-time-score .scoer=${1}></fishing-time-score>`;
html`<fishing-time-clock .seconds=${'abc'}></fishing-time-clock>`;
