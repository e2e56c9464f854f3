import { LANES, type Species } from '../content/species.js';
import type { Emit } from './events.js';

import { Fish, PRIZE_POINTS } from './fish.js';
import { lerp, STEP_SECONDS } from './maths.js';
import type { Random } from './random.js';
import type { Rules } from './rules.js';
import type { Scoring } from './scoring.js';

interface LaneSchedule {
  readonly top: number;
  readonly bottom: number;
  readonly direction: number;
  readonly species: readonly Species[];
  readonly everySeconds: number;
  dueAt: number;
}

/** Sends fish across the lanes, and sees them off. */
export class Spawner {
  /** All that is in the water, on the hook or about to enter. */
  readonly fish: Fish[] = [];
  #seconds: number;
  readonly #readyAt = new Map<Species, number>();
  readonly #lanes: readonly LaneSchedule[];
  readonly #rules: Rules;
  readonly #random: Random;
  readonly #scoring: Scoring;
  readonly #emit: Emit;

  constructor(rules: Rules, random: Random, scoring: Scoring, emit: Emit) {
    const { field, roster } = (this.#rules = rules);
    const { laneSeconds, warmUpSeconds } = rules.ruleset.tuning.traffic;
    this.#seconds = -warmUpSeconds;
    this.#random = random;
    this.#scoring = scoring;
    this.#emit = emit;
    this.#lanes = LANES.map((lane, i) => ({
      top: field.laneEdges[i]! * field.height,
      bottom: field.laneEdges[i + 1]! * field.height,
      direction: i % 2 ? -1 : 1,
      species: roster.filter(({ lanes }) => lanes.includes(lane)),
      everySeconds: laneSeconds[i]! / field.density,
      dueAt: this.#seconds + random(0, laneSeconds[i]),
    }));
    // A prize already in the water could not have announced itself.
    for (const species of roster) if (species.points >= PRIZE_POINTS) this.#readyAt.set(species, STEP_SECONDS);
    while (this.#seconds < 0) this.step(0.5);
  }

  step(seconds = STEP_SECONDS): void {
    this.#seconds += seconds;
    const { field } = this.#rules;
    for (let i = this.fish.length; i--;) {
      const fish = this.fish[i]!;
      if (fish.state === 'hooked') continue;
      fish.swim(seconds);
      if (fish.state !== 'landed' && fish.travelled(field) < field.width + fish.width) continue;
      this.fish.splice(i, 1);
      if (fish.state === 'fleeing') this.#scoring.evaded(fish);
    }
    for (const lane of this.#lanes) {
      if (lane.dueAt > this.#seconds) continue;
      lane.dueAt = this.#seconds + lane.everySeconds * this.#random(1, 2);
      const species = this.#draw(lane);
      if (species) this.#send(species, lane);
    }
  }

  /** How many more of a species the water can take. */
  #room(species: Species): number {
    let room = species.cap;
    for (const fish of this.fish) if (fish.species === species) room--;
    return Math.min(room, this.#rules.field.trafficCap - this.fish.length);
  }

  #draw(lane: LaneSchedule): Species | undefined {
    const ready = lane.species.filter(
      (species) => (this.#readyAt.get(species) ?? -Infinity) <= this.#seconds && this.#room(species) > 0,
    );
    let ticket = this.#random() * ready.reduce((sum, { spawnWeight }) => sum + spawnWeight, 0);
    return ready.find(({ spawnWeight }) => (ticket -= spawnWeight) < 0);
  }

  #send(species: Species, { top, bottom, direction }: LaneSchedule): void {
    const { field, ruleset } = this.#rules;
    const { schoolChance, warningSeconds } = ruleset.tuning.traffic;
    const random = this.#random;
    const speed = random(...species.speed) * field.swimScale;
    const school = species.schools && random() < schoolChance ? Math.floor(random(2, 4)) : 1;
    const prize = species.points >= PRIZE_POINTS;
    for (let i = 0, count = Math.min(school, this.#room(species)); i < count; i++) {
      const fish = new Fish(species, this.#rules, direction, speed);
      const behind = fish.width * (0.5 + i * 1.05) + (prize ? speed * warningSeconds : 0);
      const lowest = field.laneEdges[5] * field.height - fish.height / 2;
      const highest = field.waterline + fish.height / 2;
      const y = species.walks ? bottom - fish.height / 2 : lerp(top, bottom, random(0.2, 0.8));
      fish.x = direction > 0 ? -behind : field.width + behind;
      fish.y = fish.laneY = Math.max(highest, Math.min(y, lowest));
      this.fish.push(fish);
    }
    this.#readyAt.set(species, this.#seconds + species.cooldown);
    if (prize) this.#emit({ type: 'approach', species: species.id, name: species.name, points: species.points });
  }
}
