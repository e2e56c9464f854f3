import { gradient, type Context } from '../bitmap.js';
import { fade, mix } from './colours.js';
import { band, oval } from './shapes.js';
import { across, HORIZON, type Stage } from './stage.js';

/** The rays fan out from this far above the surface. */
const RAY_SOURCE = 950;

export function paintWater(context: Context, stage: Stage): void {
  const { width, bed, water, shallows, deep, haze, light, sunX, random } = stage;
  const tones = [mix(water, shallows, 0.55), mix(water, shallows, 0.1), mix(water, deep, 0.2), mix(water, deep, 0.36)];
  band(context, width, [0, bed + 20], tones);

  // The far sea, and the sun's path on it.
  band(context, width, [HORIZON, 2], [mix(water, haze, 0.7), mix(water, haze, 0.15), water]);
  const glint = fade(light, 0.8);
  for (let y = 1; y < 22; y += 3) oval(context, glint, sunX + random(-y, y), HORIZON + y, random(18, 46), 0.9);
  across(stage, 44, (x) => oval(context, fade(light, 0.35), x, HORIZON + random(3, 14), random(4, 14), 0.6));

  for (const depth of [36, 64]) {
    const edge = (x: number): number => depth + 9 * Math.sin(x / 83 + depth) + 5 * Math.sin(x / 47);
    band(context, width, [depth, 0], [fade(shallows, 0.12)], edge);
  }
}

export function paintRays(context: Context, stage: Stage): void {
  const { bed, light, shallows, sunX, random } = stage;
  const colour = mix(light, shallows, 0.4);
  across(stage, 120, (x) => {
    const strength = 0.07 + 0.12 / (1 + ((x - sunX) / 400) ** 2);
    const length = bed * random(0.65, 1.05);
    const half = random(6, 26);
    const foot = (from: number): number => from + ((from - sunX + 120) * length) / RAY_SOURCE;
    context.fillStyle = gradient(context, 0, length, [fade(colour, strength), fade(colour, 0)]);
    for (const spread of [half, half * 0.45]) {
      const [left, right] = [x - spread, x + spread];
      context.fill(new Path2D(`M${left} 0H${right}L${foot(right)} ${length}H${foot(left)}`));
    }
  });
  const mote = fade(colour, 0.3);
  across(stage, 22, (x) => oval(context, mote, x, random(50, bed), random(0.6, 1.7)));
}
