// The entry of voyage.js.
import { VOYAGE_PACK } from './pack.js';
import { definePack } from '../packs/pack.js';

definePack('fishing-voyage', VOYAGE_PACK);
