import type { Picture } from '../design/design.js';
import type { Job } from './worker.js';

export const MOST_PICTURE_MB = 30;

/** Each is about twice as large as the game shows it. */
const SIDES: Readonly<Record<string, number>> = { src: 256, 'mascot-src': 384, logo: 560, 'backdrop-src': 1600 };

let worker: Worker | undefined;

/** A worker cannot draw SVG. */
async function rasterise(file: File, side: number): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = side / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

async function inWorker(file: File, field: string): Promise<Picture | undefined> {
  const side = SIDES[field]!;
  const source = file.type === 'image/svg+xml' ? await rasterise(file, side * 2) : file;
  const { port1, port2 } = new MessageChannel();
  worker ??= new Worker(URL.createObjectURL(new Blob([CARRIED.pictureWorker], { type: 'text/javascript' })));
  worker.postMessage({ source, side, cut: field !== 'backdrop-src' } satisfies Job, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<Picture | undefined>) => resolve(data)));
}

/** Makes a file into a picture for a field. It rejects with an error whose message is for the owner. */
export async function preparePicture(file: File, field: string): Promise<Picture> {
  if (file.size > MOST_PICTURE_MB * 1e6) throw new Error(`${file.name} is larger than ${MOST_PICTURE_MB} MB.`);
  const picture = await inWorker(file, field).catch(() => undefined);
  if (!picture) throw new Error(`${file.name} is not a picture that this browser reads. Try JPEG, PNG, WebP or SVG.`);
  return picture;
}
