import type { Boat } from '../engine/boat.js';
import type { RoundEvent } from '../engine/events.js';
import { clamp, lerp } from '../engine/maths.js';
import type { Round } from '../engine/round.js';
import type { Pose } from './fisher-art.js';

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
}

const MOOD_STEPS = 60;
/** The share of its lag that the line, or the rod, makes up in a step. */
const EASE = 0.3;
const KICK = 0.3;

export function positionOf({ x, tipX, tipY, reach }: Boat): Pick<BoatPosition, 'hullX' | 'tipX' | 'tipY' | 'facing'> {
  return { hullX: x, tipX, tipY, facing: (tipX - x) / reach };
}

/** Follows the round step by step, adding the give of a real rod and line, and the fisher's moods. */
export class BoatAnimation {
  pose: Pose = 'waiting';
  #before: BoatPosition;
  #now: BoatPosition;
  #mood: Pose = 'waiting';
  #moodSteps = 0;

  constructor({ boat, hook }: Round) {
    this.#before = this.#now = { ...positionOf(boat), angle: hook.angle, rope: hook.rope, bend: 0 };
  }

  follow({ boat, hook }: Round, events: readonly RoundEvent[]): void {
    const before = (this.#before = this.#now);
    const load = hook.fight ? (hook.fight.resists ? 1 - hook.fight.power * 0.5 : 0.25) : 0;
    const now = (this.#now = {
      ...positionOf(boat),
      angle: hook.angle,
      rope: hook.fight?.resists ? lerp(before.rope, hook.rope, EASE) : hook.rope,
      bend: lerp(before.bend, load, EASE / 2),
    });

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
    if (this.#moodSteps > 0) this.pose = this.#mood;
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
    };
  }

  #feel(glad: boolean): void {
    this.#mood = glad ? 'cheering' : 'losing';
    this.#moodSteps = MOOD_STEPS;
  }
}
