import { gradient, type Context } from '../bitmap.js';
import { fade, mix } from './colours.js';
import { band, oval } from './shapes.js';
import { across, HORIZON, type Landscape } from './landscape.js';

/** The rays lean more the farther they are from the sun, up to this slope. */
const RAY_SLOPE = 0.6;

export function paintWater(context: Context, landscape: Landscape): void {
  const { width, bed, water, shallows, deep, haze, light, sunX, random } = landscape;
  const tones = [mix(water, shallows, 0.55), mix(water, shallows, 0.1), mix(water, deep, 0.2), mix(water, deep, 0.36)];
  band(context, width, [0, bed + 20], tones);

  // The far sea, and the sun's path on it.
  band(context, width, [HORIZON, 2], [mix(mix(shallows, haze, 0.5), water, 0.3), water, water]);
  const glint = fade(light, 0.8);
  for (let y = 1; y < 22; y += 3) oval(context, glint, sunX + random(-y, y), HORIZON + y, random(18, 46), 0.9);
  across(landscape, 44, (x) => oval(context, fade(light, 0.35), x, HORIZON + random(3, 14), random(4, 14), 0.6));
}

export function paintRays(context: Context, landscape: Landscape): void {
  const { bed, light, shallows, sunX, random } = landscape;
  const colour = mix(light, shallows, 0.4);
  across(landscape, 120, (x) => {
    const strength = 0.06 + 0.11 / (1 + ((x - sunX) / 400) ** 2);
    const length = bed * random(0.65, 1.05);
    const half = random(10, 38);
    const foot = (from: number): number => from + Math.tanh((from - sunX + 120) / 600) * RAY_SLOPE * length;
    context.fillStyle = gradient(context, 0, length, [fade(colour, strength), fade(colour, 0)]);
    for (const spread of [half, half * 0.5]) {
      const [left, right] = [x - spread, x + spread];
      context.fill(new Path2D(`M${left} 0H${right}L${foot(right)} ${length}H${foot(left)}`));
    }
  });
  const mote = fade(colour, 0.3);
  across(landscape, 22, (x) => oval(context, mote, x, random(50, bed), random(0.6, 1.7)));
}
