import type { RoundEvent } from '../engine/events.js';
import { BIG_POINTS, PRIZE_POINTS } from '../engine/fish.js';
import type { Round } from '../engine/round.js';
import type { Frame } from './frame.js';
import { Particles, type Spray } from './particles.js';
import type { Point } from './paths.js';
import { Popups } from './popups.js';
import type { Look } from './scene.js';

const SPLASH: Spray = {
  shape: 'drop',
  colours: ['#fff', '#c9f4ff'],
  count: 12,
  speed: 260,
  radius: 5,
  seconds: 0.55,
  gravity: 900,
};
const FIZZ: Spray = {
  shape: 'bubble',
  colours: ['#fffc'],
  count: 2,
  speed: 70,
  radius: 6,
  seconds: 0.6,
  gravity: -220,
};
const BITE: Spray = { ...FIZZ, count: 10, speed: 170, radius: 8 };
const ESCAPE: Spray = {
  shape: 'star',
  colours: ['#fff', '#ff6655'],
  count: 14,
  speed: 330,
  radius: 11,
  seconds: 0.45,
  gravity: 0,
};
const SPARKLE: Spray = {
  shape: 'star',
  colours: ['#ffd23f', '#fff'],
  count: 7,
  speed: 300,
  radius: 10,
  seconds: 0.8,
  gravity: 600,
};
const GLINT: Spray = { ...ESCAPE, colours: ['#fff3a8'], count: 1, speed: 70, radius: 8, seconds: 0.7 };
const MUCK: Spray = { ...SPLASH, colours: ['#6b7a3a', '#8c6b45'], count: 8 };
const CONFETTI: Spray = {
  ...SPARKLE,
  colours: ['#ffd23f', '#ff6b8b', '#5ef0c0', '#fff'],
  count: 18,
  speed: 460,
  radius: 13,
  seconds: 1.7,
  gravity: 480,
};

const SHAKE_SECONDS = 0.3;

/** Turns the round's events into splashes, sparks, jolts and points. */
export class Effects {
  readonly #particles = new Particles();
  readonly #popups = new Popups();
  #shakePx = 0;
  #shakenAt = 0;

  follow({ boat, hook, fish, steps, rules }: Round, events: readonly RoundEvent[], now: number): void {
    const { waterline, width, spriteScale } = rules.field;
    const burst = (spray: Spray, x = hook.x, y = hook.y): void => this.#particles.burst(spray, x, y, now);
    const shake = (px: number): void => {
      this.#shakePx = px;
      this.#shakenAt = now;
    };

    for (const event of events) {
      if (event.type === 'splash') burst(SPLASH, hook.x, waterline);
      else if (event.type === 'reel' && hook.y > waterline + 40) burst(FIZZ, hook.x, hook.y - 24);
      else if (event.type === 'bite') {
        burst(BITE);
        shake(event.points >= BIG_POINTS ? 7 : 3);
      } else if (event.type === 'escape') {
        burst(ESCAPE);
        shake(6);
        this.#popups.add(-event.penalty, hook.x, hook.y, now);
      } else if (event.type === 'evade') this.#popups.add(-event.penalty, event.x, event.y, now);
      else if (event.type === 'catch') {
        if (event.points >= BIG_POINTS) {
          // At either side of her and the trophy, and already in the air, because the picture is about to freeze.
          for (const side of [-1, 1]) {
            this.#particles.burst(CONFETTI, (boat.x + boat.tipX) / 2 + side * 210 * spriteScale, waterline, now - 0.25);
          }
          shake(event.points >= PRIZE_POINTS ? 11 : 6);
          // Under the boat, clear of the trophy.
          this.#popups.add(event.points, (boat.x + boat.tipX) / 2, waterline + 95, now - 0.1);
        } else {
          burst(event.points > 0 ? SPARKLE : MUCK, boat.x, waterline - 30);
          // Beside the boat, in the sky, where it cannot be taken for the value of something else.
          this.#popups.add(event.points, boat.x + (boat.x < width / 2 ? 235 : -235) * spriteScale, waterline - 24, now);
        }
      } else if (event.type === 'target') for (const share of [0.15, 0.85]) burst(CONFETTI, width * share, waterline);
    }
    if (steps % 10) return;
    for (const { species, state, x, y } of fish) {
      if (species.points >= PRIZE_POINTS && state === 'swimming' && x > 0 && x < width) burst(GLINT, x, y);
    }
  }

  /** How far the whole picture is jolted, in field pixels. */
  shake(seconds: number): Point {
    const px = this.#shakePx * Math.max(0, 1 - (seconds - this.#shakenAt) / SHAKE_SECONDS);
    return [px * Math.sin(seconds * 71), px * Math.cos(seconds * 53)];
  }

  draw(frame: Frame, look: Look): void {
    this.#particles.draw(frame, look.calm);
    this.#popups.draw(frame, look);
  }
}
