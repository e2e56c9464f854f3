import type { Catalogue } from '../../config/definition.js';
import type { Field, FieldId } from '../fields.js';

/** Lengths are in pixels of the desktop field, and speeds in those a second. */
export interface Tuning {
  readonly boat: {
    readonly speed: number;
    readonly hullLength: number;
    /** The rod tip, from the middle of the hull and above the water. */
    readonly rodReach: number;
    readonly rodHeight: number;
    /** Keeps the swinging hook in sight at either side. */
    readonly tipMargin: number;
  };
  readonly hook: {
    readonly size: number;
    readonly restLength: number;
    readonly maxSwingRadians: number;
    readonly swingSeconds: number;
    readonly castSpeed: number;
    readonly returnSpeed: number;
    /** Presses closer together than this are one burst, whose taps after a fight do not cast. */
    readonly burstGapSteps: number;
    /** A player who is still pressing this long after the hook is back means it. */
    readonly leftoverSteps: number;
  };
  readonly fight: {
    /** What a tap takes off the escape progress, and off the rope. */
    readonly reelPower: number;
    readonly reelDistance: number;
    readonly maxTapsPerSecond: number;
    /** For what comes up by itself. */
    readonly trashSpeed: number;
    readonly throwSteps: number;
    readonly arcHeight: number;
    /** A fish that broke free swims this many times as fast, and dives back to its lane. */
    readonly sprintFactor: number;
    readonly diveSpeed: number;
  };
  readonly traffic: {
    /** Each lane is due after this long, plus up to as much again. */
    readonly laneSeconds: readonly number[];
    readonly schoolChance: number;
    /** How long before it enters a prize is announced. */
    readonly warningSeconds: number;
    /** Traffic runs this long before the round, to fill the water. */
    readonly warmUpSeconds: number;
  };
}

/** All that decides a round besides its settings, seed and inputs. Once released, it never changes. */
export interface Ruleset extends Catalogue {
  readonly version: number;
  readonly fields: Readonly<Record<FieldId, Field>>;
  readonly tuning: Tuning;
}

/** A ruleset but for its species, which a page has with their drawings and a server without. */
export type Version = Omit<Ruleset, 'species'>;

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function makeRuleset(version: Version, species: Ruleset['species']): Ruleset {
  return deepFreeze({ ...version, species });
}
