import '../../packs/deep-sea.js';
import '../../voyage/script.js';
import { FishingTime } from '../../index.js';
import { talkToParent } from './messages.js';
import { applyQuery } from './query.js';

const game = new FishingTime();
// The # of a colour, or of an escaped &, turns the rest of the query into a fragment.
const query = location.search + (location.search.endsWith('=') || location.hash.includes('=') ? location.hash : '');
const shareable = applyQuery(game, query);

// A friend should get this game, and its settings are all in the query. Whatever else is there stays private.
if (!game.shareUrl && location.protocol !== 'file:') game.shareUrl = `?${shareable}`;
document.body.append(game);
talkToParent(game);
