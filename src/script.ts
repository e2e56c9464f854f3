// The entry of the one-file build. It exports nothing, so the bundle needs no global name.
// Gzip looks back only 32 kB, so these imports put like code side by side: words, drawings, painting, the element,
// and the HUD's styles last. That is worth over a kilobyte.
import './i18n/translator.js';
import './species/index.js';
import './render/boat-art.js';
import './render/fisher-art.js';
import './render/scenery/scenery.js';
import './render/action.js';
import './render/poster.js';
import './render/scene.js';
import './render/portrait.js';
import './element/game.js';
import './element/attributes.js';
import './element/view.js';
import './index.js';
