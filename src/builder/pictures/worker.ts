// Decodes, cuts out and shrinks one picture at a time, away from the page's thread.
import type { Picture } from '../design/design.js';
import { cutOut, type Box } from './cut-out.js';

export interface Job {
  readonly source: Blob | ImageBitmap;
  /** The longer side of the result, in pixels. */
  readonly side: number;
  readonly cut: boolean;
}

/** Large enough to leave a sharp product after trimming, and small enough to be quick and to smooth a photo's grain. */
const WORKING_SIDE = 640;

type Source = ImageBitmap | OffscreenCanvas;

function shrink(source: Source, side: number, box: Box = [0, 0, source.width, source.height]): OffscreenCanvas {
  const scale = Math.min(1, side / Math.max(box[2], box[3]));
  const canvas = new OffscreenCanvas(Math.ceil(box[2] * scale), Math.ceil(box[3] * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  // eslint-disable-next-line tscompat/tscompat -- Without it a picture is only a little rougher.
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, ...box, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A browser that cannot write WebP gives PNG. */
async function addressOf(canvas: OffscreenCanvas): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type: 'image/webp', quality: 0.86 }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result as string;
}

async function prepare({ source, side, cut }: Job): Promise<Picture> {
  const bitmap = source instanceof Blob ? await createImageBitmap(source) : source;
  const canvas = shrink(bitmap, Math.max(side, WORKING_SIDE));
  bitmap.close();
  const original = await addressOf(shrink(canvas, side));
  if (!cut) return { original };
  const context = canvas.getContext('2d')!;
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const box = cutOut(image);
  if (!box) return { original };
  context.putImageData(image, 0, 0);
  return { original, cutOut: await addressOf(shrink(canvas, side, box)), keepOriginal: false };
}

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Job>) => {
  prepare(data).then(
    (picture) => reply!.postMessage(picture),
    () => reply!.postMessage(undefined),
  );
});
