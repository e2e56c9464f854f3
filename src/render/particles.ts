import { lerp } from '../engine/maths.js';
import { inField, type Frame } from './frame.js';
import { TAU } from './paths.js';

/** One kind of burst. */
export interface Spray {
  readonly shape: 'drop' | 'bubble' | 'star';
  readonly colours: readonly string[];
  readonly count: number;
  readonly speed: number;
  readonly radius: number;
  readonly seconds: number;
  /** Downwards, per second squared. Things that fall are thrown upwards; the rest go every way. */
  readonly gravity: number;
}

interface Particle {
  readonly spray: Spray;
  readonly colour: string;
  readonly bornAt: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
}

/** Drops, bubbles and stars. Each flies a fixed curve from its birth, so there is nothing to step. */
export class Particles {
  #live: Particle[] = [];

  burst(spray: Spray, x: number, y: number, bornAt: number): void {
    for (let i = 0; i < spray.count; i++) {
      const heading = spray.gravity > 0 ? (Math.random() - 0.5) * 1.9 : Math.random() * TAU;
      const speed = spray.speed * lerp(0.35, 1, Math.random());
      const radius = spray.radius * lerp(0.55, 1, Math.random());
      const colour = spray.colours[i % spray.colours.length]!;
      this.#live.push({
        spray,
        colour,
        bornAt,
        x,
        y,
        vx: Math.sin(heading) * speed,
        vy: -Math.cos(heading) * speed,
        radius,
      });
    }
  }

  draw(frame: Frame, calm: boolean): void {
    if (calm) this.#live.length = 0;
    if (!this.#live.length) return;
    this.#live = this.#live.filter(({ spray, bornAt }) => frame.seconds < bornAt + spray.seconds);
    inField(frame, (context) => {
      context.lineWidth = 1.6;
      for (const particle of this.#live) {
        const { shape, seconds, gravity } = particle.spray;
        const age = Math.max(0, frame.seconds - particle.bornAt);
        const x = particle.x + particle.vx * age;
        const y = particle.y + particle.vy * age + (gravity * age * age) / 2;
        const radius = particle.radius * Math.min(1, 3 * (1 - age / seconds));
        context.fillStyle = context.strokeStyle = particle.colour;
        context.beginPath();
        if (shape === 'star') {
          for (let i = 0; i < 10; i++) {
            const turn = (i * TAU) / 10 + age * particle.vx * 0.03;
            const reach = i % 2 ? radius * 0.48 : radius;
            context.lineTo(x + Math.sin(turn) * reach, y - Math.cos(turn) * reach);
          }
        } else context.arc(x, y, radius, 0, TAU);
        if (shape === 'bubble') context.stroke();
        else context.fill();
      }
    });
  }
}
