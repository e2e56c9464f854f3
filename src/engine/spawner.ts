import { LANES, type Species } from '../content/species.js';
import { isDealt } from './dealer.js';
import type { Emit } from './events.js';
import { Fish, PRIZE_POINTS } from './fish.js';
import { sendAcross, type MakeFish } from './lanes.js';
import { STEP_SECONDS } from './maths.js';
import { seededRandom, type Random } from './random.js';
import type { Rules } from './rules.js';
import type { Dealing, Turn } from './rulesets/ruleset.js';
import type { Scoring } from './scoring.js';

interface LaneSchedule {
  readonly index: number;
  readonly species: readonly Species[];
  readonly everySeconds: number;
  dueAt: number;
}

/** Sends fish across the lanes, and sees them off. Common ones come as traffic, and the rest from the dealer. */
export class Spawner {
  /** All that is in the water, on the hook or about to enter. */
  readonly fish: Fish[] = [];
  #seconds: number;
  /** The dealer's turns that are still to come, the next one last. */
  #turns: Turn[] = [];
  readonly #readyAt = new Map<Species, number>();
  readonly #dealer: Dealing | undefined;
  readonly #lanes: readonly LaneSchedule[];
  readonly #rules: Rules;
  readonly #random: Random;
  /** For the dealt fish alone, so that their lanes and speeds do not depend on the traffic. */
  readonly #dealtRandom: Random;
  readonly #scoring: Scoring;
  readonly #emit: Emit;

  readonly #makeFish: MakeFish;

  constructor(rules: Rules, endless: boolean, scoring: Scoring, emit: Emit, makeFish?: MakeFish) {
    this.#makeFish = makeFish ?? ((species, direction, speed) => new Fish(species, rules, direction, speed));
    const { field, roster, seed, ruleset } = (this.#rules = rules);
    const { deal, traffic } = ruleset.tuning;
    this.#seconds = -traffic.warmUpSeconds;
    this.#random = seededRandom(seed.toLowerCase());
    this.#dealtRandom = seededRandom(`dealt ${seed.toLowerCase()}`);
    this.#scoring = scoring;
    this.#emit = emit;
    this.#lanes = LANES.map((lane, index) => ({
      index,
      species: roster.filter((species) => species.lanes.includes(lane) && !(deal && isDealt(species))),
      everySeconds: traffic.laneSeconds[index]! / field.density,
      dueAt: this.#seconds + this.#random(0, traffic.laneSeconds[index]),
    }));
    // A prize already in the water could not have announced itself.
    for (const species of roster) if (species.points >= PRIZE_POINTS) this.#readyAt.set(species, STEP_SECONDS);
    while (this.#seconds < 0) this.step(0.5);

    this.#dealer = deal?.dealerFor(rules);
    this.#queue(this.#dealer?.nextHand(endless ? undefined : rules.duration) ?? []);
    if (deal) this.#fillOpening(deal.openingCompany);
  }

  /** While the water is `frozen`, time passes and nothing moves. */
  step(seconds = STEP_SECONDS, frozen = false): void {
    this.#seconds += seconds;
    this.#swim(frozen ? 0 : seconds);
    for (const lane of this.#lanes) {
      if (lane.dueAt > this.#seconds) continue;
      lane.dueAt = this.#seconds + lane.everySeconds * this.#random(1, 2);
      const species = this.#draw(lane);
      if (species) this.#sendTraffic(species, lane);
    }
    if (this.#dealer && this.#seconds > this.#dealer.dealtUntil) this.#queue(this.#dealer.nextHand());
    while (this.#turns.length && this.#leaveAt(this.#turns.at(-1)!) <= this.#seconds)
      this.#sendDealt(this.#turns.pop()!);
  }

  #swim(seconds: number): void {
    const { field, ruleset } = this.#rules;
    const farSide = field.width + ruleset.tuning.traffic.sideRoom;
    for (let i = this.fish.length; i--;) {
      const fish = this.fish[i]!;
      if (fish.state === 'hooked') continue;
      fish.swim(seconds);
      if (fish.state !== 'landed' && fish.travelled(field) < farSide + fish.width) continue;
      this.fish.splice(i, 1);
      if (fish.state === 'fleeing') this.#scoring.evaded(fish);
    }
  }

  /** How many more of a species the water can take. */
  #room(species: Species): number {
    let ofSpecies = species.cap;
    let ofTraffic = this.#rules.field.trafficCap;
    for (const fish of this.fish) {
      if (fish.species === species) ofSpecies--;
      if (!this.#dealer || !isDealt(fish.species)) ofTraffic--;
    }
    return Math.min(ofSpecies, ofTraffic);
  }

  #draw(lane: LaneSchedule): Species | undefined {
    const ready = lane.species.filter(
      (species) => (this.#readyAt.get(species) ?? -Infinity) <= this.#seconds && this.#room(species) > 0,
    );
    let ticket = this.#random() * ready.reduce((sum, { spawnWeight }) => sum + spawnWeight, 0);
    return ready.find(({ spawnWeight }) => (ticket -= spawnWeight) < 0);
  }

  /** Makes up a thin opening with traffic that is already past the middle, out of the first fish's way. */
  #fillOpening(least: number): void {
    const { width } = this.#rules.field;
    for (const lane of this.#lanes) {
      const species = this.fish.filter(({ x }) => x > 0 && x < width).length < least && this.#draw(lane);
      if (species) this.#sendTraffic(species, lane, width * 0.9);
    }
  }

  #sendTraffic(species: Species, lane: LaneSchedule, travelled = 0): void {
    const { sideRoom } = this.#rules.ruleset.tuning.traffic;
    const headStart = (speed: number): number => -travelled || Math.max(sideRoom, speed * this.#leadSeconds(species));
    this.#add(
      sendAcross(this.#rules, this.#makeFish, species, lane.index, this.#random, this.#room(species), headStart),
    );
    this.#readyAt.set(species, this.#seconds + species.cooldown);
  }

  #queue(hand: readonly Turn[]): void {
    hand.filter(({ opens }) => opens).forEach((turn, i) => this.#open(turn, i === 0));
    const later = [...this.#turns, ...hand.filter(({ opens }) => !opens)];
    this.#turns = later.sort((a, b) => this.#leaveAt(b) - this.#leaveAt(a));
  }

  /** Puts a fish of the opening on its way to the middle. The first gets open water above it. */
  #open({ species, at }: Turn, first: boolean): void {
    const { field, ruleset } = this.#rules;
    const school = this.#dealt(
      species,
      (speed) => speed * at - (field.width + species.size[0] * field.spriteScale) / 2,
    );
    const room = ruleset.tuning.deal!.openingRoom * field.spriteScale * field.swingScale;
    const isClear = (fish: Fish): boolean =>
      !first || fish.y > school[0]!.y + fish.height || Math.abs(fish.xIn(at) - field.width / 2) > room;
    this.fish.splice(0, Infinity, ...this.fish.filter(isClear), ...school);
  }

  #sendDealt({ species, at }: Turn): void {
    this.#add(this.#dealt(species, (speed) => speed * Math.max(0, at - this.#seconds)));
  }

  #dealt(species: Species, headStart: (speed: number) => number): Fish[] {
    const lane = species.lanes[Math.floor(this.#dealtRandom(0, species.lanes.length))]!;
    return sendAcross(
      this.#rules,
      this.#makeFish,
      species,
      LANES.indexOf(lane),
      this.#dealtRandom,
      species.cap,
      headStart,
    );
  }

  #add(school: readonly Fish[]): void {
    this.fish.push(...school);
    const { id, name, points } = school[0]!.species;
    if (points >= PRIZE_POINTS) this.#emit({ type: 'approach', species: id, name, points });
  }

  #leadSeconds({ points }: Species): number {
    const { warningSeconds, leadSeconds } = this.#rules.ruleset.tuning.traffic;
    return points >= PRIZE_POINTS ? warningSeconds : leadSeconds;
  }

  /** When a dealt fish must set out, to enter on time. */
  #leaveAt({ species, at }: Turn): number {
    return at - this.#leadSeconds(species);
  }
}
