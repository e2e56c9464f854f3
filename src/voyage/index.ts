// `fishing-time/voyage`: the rules alone. Nothing that it imports holds a drawing or needs a browser.
export type { LandedChain, TideResult, VoyageEvent, VoyageOutcome } from './rules/events.js';
export { GEAR, type Gear } from './rules/gear.js';
export { ReleasedVoyage as Voyage, verifyVoyage, type VoyageOptions, type VoyageVerdict } from './rules/released.js';
