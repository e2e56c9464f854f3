// The entry of the one-file build. It exports nothing, so the bundle needs no global name.
// Gzip looks back only 32 kB, so the layers come in order, with like code side by side. That is worth over 2 kB.
import './i18n/translator.js';
import './content/reef/index.js';
import './render/boat-art.js';
import './render/fisher-art.js';
import './engine/round.js';
import './engine/rules.js';
import './engine/rulesets/newest.js';
import './render/round-renderer.js';
import './render/scene.js';
import './render/poster.js';
import './render/portrait.js';
import './render/pictures.js';
import './element/session/session.js';
import './element/setup/setup.js';
import './element/connect.js';
import './index.js';
