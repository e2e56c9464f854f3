// The entry of deep-sea.js.
import { DEEP_SEA } from '../content/deep-sea/index.js';
import { definePack } from './pack.js';

definePack('fishing-deep-sea', { species: DEEP_SEA });
