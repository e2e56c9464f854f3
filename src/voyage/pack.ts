import { PLACES } from '../content/voyage/index.js';
import type { Pack } from '../packs/pack.js';
import { begin } from './begin.js';
import { TEXTS } from './languages/index.js';
import { harbour, startButtons } from './screens/harbour.js';
import { logbookPages } from './screens/logbook.js';
import { harbourStyles } from './screens/harbour-styles.js';
import { playStyles } from './screens/play-styles.js';
import { routeStyles } from './screens/route-styles.js';

export const VOYAGE_PACK: Pack = {
  places: Object.values(PLACES),
  texts: TEXTS,
  styles: (css) => [harbourStyles(css), routeStyles(css), playStyles(css)],
  screens: [{ name: 'voyage.title', render: harbour }],
  start: startButtons,
  logbook: logbookPages,
  begin,
};
