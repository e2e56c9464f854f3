// The entry of voyage.js.
import { VOYAGE_PACK } from '../voyage/pack.js';
import { definePack } from './pack.js';

definePack('fishing-voyage', VOYAGE_PACK);
