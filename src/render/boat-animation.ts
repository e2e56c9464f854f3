import type { Species } from '../content/species.js';
import type { Boat } from '../engine/boat.js';
import type { RoundEvent } from '../engine/events.js';
import { clamp, lerp } from '../engine/maths.js';
import type { Round } from '../engine/round.js';
import type { Pose } from './fisher-art.js';
import { Haul } from './haul.js';

/** The boat and its tackle as they are drawn. */
export interface BoatPosition {
  hullX: number;
  tipX: number;
  tipY: number;
  /** From -1 to 1: which way the rod points, and less than whole while the boat turns. */
  facing: number;
  angle: number;
  rope: number;
  /** How far the rod is pulled down, from 0 to about 1. */
  bend: number;
  /** How far she has drawn the hook in to bait it, from 0 to 1. */
  drawnIn: number;
}

const MOOD_STEPS = 60;
/** The share of its lag that the line, or the rod, makes up in a step. */
const EASE = 0.3;
const KICK = 0.3;

function positionOf({ x, tipX, tipY, reach }: Boat): Pick<BoatPosition, 'hullX' | 'tipX' | 'tipY' | 'facing'> {
  return { hullX: x, tipX, tipY, facing: (tipX - x) / reach };
}

/** Follows the round step by step, adding the give of a real rod and line, and the fisher's moods. */
export class BoatAnimation {
  pose: Pose = 'waiting';
  /** Whether there is a worm on the hook. */
  baited = true;
  /** The big catch that she is holding up. */
  trophy: Species | undefined;
  readonly haul = new Haul();
  /** What is on its way into the boat. */
  #incoming: Species | undefined;
  #before: BoatPosition;
  #now: BoatPosition;
  #mood: Pose = 'waiting';
  #moodSteps = 0;

  constructor({ boat, hook }: Round) {
    this.#before = this.#now = { ...positionOf(boat), angle: hook.angle, rope: hook.rope, bend: 0, drawnIn: 0 };
  }

  follow({ boat, hook, rules }: Round, events: readonly RoundEvent[]): void {
    const idle = hook.state === 'IDLE';
    // From 1 down to 0 as she baits, and above 1 while she first holds up a trophy.
    const baitLeft = hook.baitSteps / rules.ruleset.tuning.hook.baitSteps;
    const baiting = idle && baitLeft > 0 && baitLeft <= 1;
    const before = (this.#before = this.#now);
    const load = hook.fight ? (hook.fight.resists ? 1 - hook.fight.power * 0.5 : 0.25) : 0;
    const now = (this.#now = {
      ...positionOf(boat),
      angle: hook.angle,
      rope: hook.fight?.resists ? lerp(before.rope, hook.rope, EASE) : hook.rope,
      bend: lerp(before.bend, load, EASE / 2),
      drawnIn: baiting ? Math.min(1, 1.5 * Math.sin(baitLeft * Math.PI)) : 0,
    });
    this.baited = baitLeft < 0.7;
    this.#stow(hook.throw?.fish.species, idle && baitLeft > 1);

    this.#moodSteps--;
    for (const event of events) {
      if (event.type === 'reel') now.bend -= KICK;
      else if (event.type === 'bite') {
        now.rope = hook.rope;
        now.bend = 1.3;
      } else if (event.type === 'cast') {
        now.bend = 0.6;
        this.#moodSteps = 0;
      } else if (event.type === 'catch') this.#feel(event.points > 0);
      else if (event.type === 'escape') this.#feel(false);
      else if (event.type === 'gameover') this.#feel(event.result === 'win');
    }
    if (events.at(-1)?.type === 'gameover') this.pose = this.#mood;
    else if (this.trophy) this.pose = 'holding';
    else if (now.drawnIn > 0.7) this.pose = 'baiting';
    else if (this.#moodSteps > 0) this.pose = this.#mood;
    else if (hook.state === 'HOOKED') this.pose = 'straining';
    else if (hook.state === 'CAST') this.pose = 'casting';
    else this.pose = boat.state.startsWith('MOVING') ? 'steering' : 'waiting';
  }

  at(alpha: number): BoatPosition {
    const t = clamp(alpha, 0, 1);
    const mix = (key: keyof BoatPosition): number => lerp(this.#before[key], this.#now[key], t);
    return {
      hullX: mix('hullX'),
      tipX: mix('tipX'),
      tipY: mix('tipY'),
      facing: mix('facing'),
      angle: mix('angle'),
      rope: mix('rope'),
      bend: mix('bend'),
      drawnIn: mix('drawnIn'),
    };
  }

  /** Moves a catch from the air to her hands, if it is a big one, and from there to the pile. */
  #stow(thrown: Species | undefined, holding: boolean): void {
    this.#incoming ??= thrown;
    this.trophy = holding ? this.#incoming : undefined;
    if (!this.#incoming || thrown || holding) return;
    this.haul.add(this.#incoming);
    this.#incoming = undefined;
  }

  #feel(glad: boolean): void {
    this.#mood = glad ? 'cheering' : 'losing';
    this.#moodSteps = MOOD_STEPS;
  }
}
