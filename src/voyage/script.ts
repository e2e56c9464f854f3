// The entry of voyage.js.
import { VOYAGE_PACK } from './pack.js';
import { definePack } from '../packs/pack.js';

definePack('fishing-voyage', VOYAGE_PACK);
// For a classic round in one of its places, with no Voyage button to lead away from it.
definePack('fishing-places', { places: VOYAGE_PACK.places });
