import { findBackground } from './background.js';
import { sweep } from './regions.js';

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Less than this share of its box is an outline whose inside was taken for background. */
const LEAST_FILL = 0.15;
const CLEAR = 8;

const alphaAt = (pixel: number): number => pixel * 4 + 3;

/** The box round all that is not clear, and how much of it that fills. */
function measure({ data, width, height }: ImageData): { box: Box; fill: number } {
  let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[alphaAt(pixel)]! < CLEAR) continue;
    left = Math.min(left, pixel % width);
    right = Math.max(right, (pixel % width) + 1);
    top = Math.min(top, Math.floor(pixel / width));
    bottom = Math.floor(pixel / width) + 1;
    count++;
  }
  return { box: [left, top, right - left, bottom - top], fill: count && count / (right - left) / (bottom - top) };
}

/** Makes a plain background clear, and gives the box of what is left. Undefined if the picture is better as it was. */
export function cutOut(image: ImageData): Box | undefined {
  const { data, width, height } = image;
  const corners = [0, width - 1, (height - 1) * width, height * width - 1];
  // One that is clear already needs only trimming.
  if (corners.some((pixel) => data[alphaAt(pixel)]! < CLEAR)) {
    const { box, fill } = measure(image);
    return fill ? box : undefined;
  }

  const background = findBackground(image);
  if (!background) return undefined;
  sweep(background, width);
  background.forEach((gone, pixel) => {
    // The outermost pixels are part background, so they fade.
    const isEdge =
      background[pixel - 1] || background[pixel + 1] || background[pixel - width] || background[pixel + width];
    if (gone || isEdge) data[alphaAt(pixel)] = gone ? 0 : 70;
  });
  const { box, fill } = measure(image);
  return fill > LEAST_FILL && background.includes(1) ? box : undefined;
}
