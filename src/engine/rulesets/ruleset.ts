import type { Catalogue } from '../../config/own-species.js';
import type { Roster } from '../../config/roster.js';
import type { Species } from '../../content/species.js';
import type { Field, FieldId } from '../fields.js';

/** Refuses presses that were not meant as casts. */
export interface CastGuard {
  bitten(): void;
  /** Called once a step. */
  allows(press: boolean, idle: boolean): boolean;
}

/** How the valuable fish and the host's own catches are spread over a round. */
export interface DealTuning {
  /** The first good fish passes under the boat this long after the start, with this much open water either side. */
  readonly openingSeconds: number;
  readonly openingRoom: number;
  /** The fewest things in view at the start. */
  readonly openingCompany: number;
  /** Between two big fish, and between two in the last rush. */
  readonly bigGapSeconds: number;
  readonly rushGapSeconds: number;
  /** The rush takes this long, or this share of a short round. */
  readonly rushSeconds: number;
  readonly rushShare: number;
  /** Nothing enters this near the end, when it could no longer be landed. */
  readonly lastCallSeconds: number;
  readonly prizeGapSeconds: number;
  /** What a round's prizes may be worth together, for each of its seconds. */
  readonly prizePointsPerSecond: number;
  /** Between two of the host's catches: usually, and at the least, to fit a long list in. */
  readonly ownGapSeconds: readonly [usual: number, least: number];
}

/** One turn of the deal. */
export interface Turn {
  readonly species: Species;
  /** The second at which it enters. One that is in the water at the start passes the middle then instead. */
  readonly at: number;
  readonly opens: boolean;
}

/** Hands out the turns of one round. */
export interface Dealing {
  readonly dealtUntil: number;
  nextHand(seconds?: number): Turn[];
}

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
    /** After a bite, the next cast waits this long for new bait; longer if a big catch is first held up. */
    readonly baitSteps: number;
    readonly trophySteps: number;
    /** The water stands still for this long as a big catch lands. */
    readonly freezeSteps: number;
    readonly castGuard?: () => CastGuard;
  };
  readonly fight: {
    /** What a tap takes off the escape progress. */
    readonly reelPower: number;
    /** What a tap takes off the rope, for a fish that gains this much escape progress a second. */
    readonly reelDistance: (pull: number) => number;
    /** Whether what costs points has to be reeled, if it has any strength. */
    readonly hazardsFight: boolean;
    readonly maxTapsPerSecond: number;
    /** For what comes up by itself. */
    readonly trashSpeed: number;
    readonly throwSteps: number;
    readonly arcHeight: number;
    /** A fish that broke free dives back to its lane, hangs there this long, and leaves this many times as fast. */
    readonly lingerSeconds: number;
    readonly sprintFactor: number;
    readonly diveSpeed: number;
  };
  readonly traffic: {
    /** Each lane is due after this long, plus up to as much again. */
    readonly laneSeconds: readonly number[];
    readonly schoolChance: number;
    /** How long before it enters a prize is announced. */
    readonly warningSeconds: number;
    /** Anything else is on its way this long before it enters, so that the aim guide knows of it. */
    readonly leadSeconds: number;
    /** Fish swim on this far past either side, where a little more than the field may show. */
    readonly sideRoom: number;
    /** Traffic runs this long before the round, to fill the water. */
    readonly warmUpSeconds: number;
  };
  /** Without it, everything comes as traffic. */
  readonly deal?: DealTuning & { readonly dealerFor: (table: Table) => Dealing };
}

/** What a round needs of a ruleset, once its roster has been read. */
export interface Mechanics {
  readonly version: number;
  readonly fields: Readonly<Record<FieldId, Field>>;
  readonly tuning: Tuning;
  /** What a replay's digest of the rules holds for a species. */
  readonly fingerprint: (species: Species) => string;
}

/** All that decides a round besides its settings, seed and inputs. Once released, it never changes. */
export interface Ruleset extends Mechanics, Catalogue {
  /** Reads the `roster` option, as it was given, and the host's definitions. */
  readonly readRoster: (roster: unknown, definitions: readonly unknown[], catalogue: Catalogue) => Roster;
}

/** What a dealer may know: never the field, or the play. */
export interface Table {
  readonly seed: string;
  readonly roster: readonly Species[];
  readonly ruleset: Mechanics;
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
