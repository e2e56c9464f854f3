// All that ties the example to this repository. In a copy, install fishing-time and name
// 'fishing-time/engine' and './node_modules/fishing-time/dist/fishing-time.js' here.
export { Round, verifyReplay } from '../../dist/lib/engine/index.js';
export const SCRIPT = new URL('../../dist/fishing-time.js', import.meta.url);
