import type { Species } from '../content/species.js';
import { BIG_POINTS, PRIZE_POINTS } from './fish.js';
import { LARGEST_SCHOOL } from './lanes.js';
import { clamp } from './maths.js';
import { seededRandom, type Random } from './random.js';
import type { Dealing, DealTuning, Table, Turn } from './rulesets/ruleset.js';

/** Past the end of a round, as with extra time and in practice, the deal goes on in hands this long. */
const EXTRA_HAND_SECONDS = 120;
/** An own catch comes at most as many times as its weight in this long. */
const WEIGHT_SECONDS = 100;
/** A turn comes early or late by up to this share of the gap. */
const JITTER = 0.25;
/** How many of the host's catches are in the water at the start. */
const OPENING_OWN = 3;

export function isDealt({ own, points }: Species): boolean {
  return own || points >= BIG_POINTS;
}

/** When the last rush begins. */
export function rushStart({ rushSeconds, rushShare }: DealTuning, duration: number): number {
  return duration - Math.min(rushSeconds, duration * rushShare);
}

/**
 * Deals the valuable fish and the host's own catches. It uses the seed and never the field or the play, so everyone
 * meets the same ones at the same seconds, and every round offers about as much as any other.
 */
export class Dealer implements Dealing {
  #dealtUntil = 0;
  /** When each species has come. */
  readonly #history = new Map<Species, number[]>();
  readonly #rules: Table;
  readonly #tuning: DealTuning;
  readonly #random: Random;

  constructor(rules: Table, tuning: DealTuning) {
    this.#rules = rules;
    this.#tuning = tuning;
    this.#random = seededRandom(`deal ${rules.seed.toLowerCase()}`);
    for (const species of rules.roster) if (isDealt(species) && species.spawnWeight) this.#history.set(species, []);
  }

  get dealtUntil(): number {
    return this.#dealtUntil;
  }

  /** The turns of the next stretch of play. */
  nextHand(seconds = EXTRA_HAND_SECONDS): Turn[] {
    const from = this.#dealtUntil;
    const to = (this.#dealtUntil += seconds);
    const all = [...this.#history.keys()];
    const big = all.filter(({ own, points }) => !own && points < PRIZE_POINTS);
    const prizes = all.filter(({ own, points }) => !own && points >= PRIZE_POINTS);
    const own = all.filter((species) => species.own);
    const opening = from ? [] : this.#opening(big, own);
    return [...opening, ...this.#big(big, from, to), ...this.#prizes(prizes, from, to), ...this.#own(own, from, to)];
  }

  #opening(big: readonly Species[], own: readonly Species[]): Turn[] {
    // A prize cannot be in the water already, because it has to be announced.
    const quiet = own.filter(({ points }) => points < PRIZE_POINTS);
    const first = big.length ? big : quiet.filter(({ points }) => points > 0);
    return [first, ...Array<Species[]>(OPENING_OWN).fill(quiet)].flatMap((choice, i) =>
      this.#take(choice, 0).map(({ species }) => ({ species, at: this.#tuning.openingSeconds + i * 0.9, opens: true })),
    );
  }

  #big(big: readonly Species[], from: number, to: number): Turn[] {
    const { bigGapSeconds, rushGapSeconds, lastCallSeconds } = this.#tuning;
    const rush = from + rushStart(this.#tuning, to - from);
    const times = [
      ...this.#spread(from + bigGapSeconds / 4, rush, bigGapSeconds),
      ...this.#spread(rush, to - lastCallSeconds, rushGapSeconds),
    ];
    return times.flatMap((at) => this.#take(big, at));
  }

  #prizes(prizes: readonly Species[], from: number, to: number): Turn[] {
    const { prizeGapSeconds, prizePointsPerSecond, lastCallSeconds } = this.#tuning;
    const count = Math.round((to - from) / prizeGapSeconds);
    const cheapest = Math.min(...prizes.map(({ points }) => points));
    // What is left to spend on better prizes than the cheapest.
    let spare = Math.max(0, (to - from) * prizePointsPerSecond - count * cheapest);
    const last = to - lastCallSeconds * 2;
    return Array.from({ length: count }, (_, i) => {
      const at =
        from + ((last - from) * (i + 1)) / count - this.#random(0, i + 1 < count ? prizeGapSeconds * JITTER : 2);
      const turns = this.#take(
        prizes.filter(({ points }) => points - cheapest <= spare),
        at,
      );
      for (const { species } of turns) spare -= species.points - cheapest;
      return turns;
    }).flat();
  }

  #own(own: readonly Species[], from: number, to: number): Turn[] {
    const {
      ownGapSeconds: [usual, least],
      openingSeconds,
      lastCallSeconds,
    } = this.#tuning;
    // In the shortest rounds, some time is better than none.
    const end = Math.max(to - lastCallSeconds / 2, openingSeconds + least);
    const start = from || openingSeconds;
    const gap = clamp((end - start) / own.length, least, usual);
    return this.#spread(start, end, gap).flatMap((at) => {
      const unseen = own.filter((species) => !this.#count(species));
      const isDue = (species: Species): boolean => this.#count(species) <= (at * species.spawnWeight) / WEIGHT_SECONDS;
      return this.#take(unseen.length ? unseen : own.filter(isDue), at);
    });
  }

  /** Times about `gap` apart. */
  #spread(from: number, to: number, gap: number): number[] {
    const length = Math.max(0, Math.round((to - from) / gap));
    return Array.from({ length }, (_, i) => from + ((to - from) * (i + 0.5 + this.#random(-JITTER, JITTER))) / length);
  }

  /** Draws by weight, as from a shuffled pack: whatever has had less than its share is the likeliest. */
  #take(choice: readonly Species[], at: number): Turn[] {
    let best: Species | undefined;
    let lowest = Infinity;
    for (const species of choice) {
      const share = this.#isReady(species, at)
        ? (this.#count(species) + this.#random()) / species.spawnWeight
        : Infinity;
      if (share < lowest) [best, lowest] = [species, share];
    }
    if (!best) return [];
    this.#history.get(best)!.push(at);
    return [{ species: best, at, opens: false }];
  }

  #count(species: Species): number {
    return this.#history.get(species)!.length;
  }

  /** Whether it is off cooldown, and under its cap even on the field that takes the longest to cross. */
  #isReady(species: Species, at: number): boolean {
    const times = this.#history.get(species)!;
    if (at - (times.at(-1) ?? -Infinity) < species.cooldown) return false;
    const { fields, tuning } = this.#rules.ruleset;
    const distance = fields.desktop.width + species.size[0] + tuning.traffic.sideRoom;
    const turnsAtOnce = species.schools ? Math.max(1, Math.floor(species.cap / LARGEST_SCHOOL)) : species.cap;
    return at - (times.at(-turnsAtOnce) ?? -Infinity) > distance / species.speed[0] + tuning.traffic.warningSeconds;
  }
}
