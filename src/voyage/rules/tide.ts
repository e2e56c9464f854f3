import type { Species } from '../../content/species.js';
import type { RoundEvent } from '../../engine/events.js';
import type { Fish } from '../../engine/fish.js';
import { clamp, sine, STEP_SECONDS, STEPS_PER_SECOND } from '../../engine/maths.js';
import { seededRandom } from '../../engine/random.js';
import type { Input } from '../../engine/round.js';
import { TUNING } from '../../engine/rulesets/rules-2/tuning.js';
import type { Tuning } from '../../engine/rulesets/ruleset.js';
import { ChainHook } from './chain-hook.js';
import { Chain } from './chain.js';
import { Creature } from './creature.js';
import { foodChain, isInFoodChain } from './food-chain.js';
import type { Tackle } from './gear.js';
import { Leg, rulesOfLeg } from './leg.js';
import { bringsLegend, placeOf, QUOTAS, TIDE_SECONDS, type Chart, type PlaceId } from './route.js';

/** The legend comes at the first of these steps, and after the second it swims off at the next side. */
const LEGEND_STEPS = [14 * STEPS_PER_SECOND, 33 * STEPS_PER_SECOND] as const;
/** In the dark, things show plainly within the first distance of the hook, and not at all past the second. */
const LIGHT_PX = [170, 290] as const;
/** The kelp forest's current slants the line by up to this many radians, and turns about once in this long. */
const CURRENT_RADIANS = 0.3;
const CURRENT_SECONDS = 7;
/** Further out there are more hazards, and more large fish. */
const DANGER = { reef: 0.85, kelp: 1.2, ice: 1.2, abyss: 1.3 };
const PLENTY = { reef: 1, kelp: 1, ice: 1.25, abyss: 1.6 };
/** A floe comes every so many pixels. */
const FLOES = { gap: [440, 760], speed: 55 } as const;

/** The current is the sine of this. It starts a radian in, so that a tide opens with it running. */
export function currentPhase(steps: number): number {
  return (steps * STEP_SECONDS * Math.PI) / CURRENT_SECONDS + 1;
}

function tuningFor({ reeling }: Tackle): Partial<Tuning> {
  const { hook, fight, traffic } = TUNING;
  return {
    hook: { ...hook, returnSpeed: 700 * reeling, baitSteps: Math.round(36 / reeling), trophySteps: 40 },
    // The chain decides how far a tap lifts it.
    fight: { ...fight, reelDistance: () => 0, lingerSeconds: 2, sprintFactor: 1 },
    traffic: { ...traffic, laneSeconds: [3, 2.2, 2.4, 2, 3], warningSeconds: 2 },
  };
}

/** One tide: a round with a chain on the hook, a quota for its target, and the twist of its place. */
export class Tide extends Leg {
  declare readonly hook: ChainHook;
  readonly place: PlaceId;
  /** From the moment that it comes. */
  legend: Creature | undefined;
  /** The step at which it was landed, once it has been. */
  legendLandedAt = Infinity;

  /** `index` counts from 0. */
  constructor(
    chart: Chart,
    readonly index: number,
    readonly tackle: Tackle,
  ) {
    const place = placeOf(index);
    const { species, legend, floe } = chart.waters[place];
    const roster = [...species.filter(isInFoodChain), ...chart.own, ...(bringsLegend(index) ? [legend] : [])];
    const rules = rulesOfLeg(chart, {
      name: `tide ${index}`,
      duration: TIDE_SECONDS + tackle.extraSeconds,
      winScore: QUOTAS[index]!,
      endOnWin: false,
      roster: foodChain(roster, chart.field, tackle.plenty * PLENTY[place], DANGER[place]),
      tuning: tuningFor(tackle),
    });
    super(
      rules,
      {},
      {
        fish: (species, direction, speed) =>
          new Creature(species, rules, direction, speed, (fish) => this.#lightOn(fish)),
        hook: (boat, scoring, emit) => new ChainHook(rules, boat, new Chain(scoring, tackle, emit), tackle, emit),
      },
    );
    this.place = place;

    if (floe) this.#launchFloes(floe);
  }

  override get fish(): readonly Creature[] {
    return super.fish as readonly Creature[];
  }

  override step(input?: Partial<Input>): RoundEvent[] {
    const { field } = this.rules;
    if (this.place === 'kelp') this.hook.current = CURRENT_RADIANS * field.swingScale * sine(currentPhase(this.steps));
    const events = super.step(input);

    if (this.legend?.state === 'landed') this.legendLandedAt = Math.min(this.legendLandedAt, this.steps);
    if (this.legend) this.legend.patrols = this.steps < LEGEND_STEPS[1];
    if (this.steps === LEGEND_STEPS[0] && bringsLegend(this.index)) events.push(this.#summon());
    return events;
  }

  #add(species: Species, speed: number, x: number, y: number): Creature {
    const creature = new Creature(species, this.rules, 1, speed * this.rules.field.swimScale, () => 1);
    creature.x = x;
    creature.y = creature.laneY = y;
    this.spawner.fish.push(creature);
    return creature;
  }

  /** From 0 to 1. It decides only what is seen. */
  #lightOn({ x, y }: Fish): number {
    if (this.place !== 'abyss') return 1;
    const distance = Math.hypot(x - this.hook.x, y - this.hook.y) / (this.rules.field.spriteScale * this.tackle.scent);
    return clamp((LIGHT_PX[1] - distance) / (LIGHT_PX[1] - LIGHT_PX[0]), 0, 1);
  }

  #summon(): RoundEvent {
    const { height, laneEdges, spriteScale } = this.rules.field;
    const legend = this.rules.roster.at(-1)!;
    const [speed] = legend.speed;
    this.legend = this.#add(legend, speed, -(legend.size[0] / 2 + speed * 2) * spriteScale, height * laneEdges[4]);
    return { type: 'approach', species: legend.id, name: legend.name, points: legend.points };
  }

  /** All that will drift by in the tide, in one row. */
  #launchFloes(floe: Species): void {
    const { field, seed, duration } = this.rules;
    const random = seededRandom(`floes ${seed.toLowerCase()}`);
    const last = -FLOES.speed * field.swimScale * (duration + 10);
    for (let x = field.width * 0.85; x > last; x -= random(...FLOES.gap) * field.spriteScale)
      this.#add(floe, FLOES.speed, x, field.waterline);
  }
}
