import type { Palette } from '../../content/place.js';
import type { Context } from '../bitmap.js';
import type { FieldLayout } from '../field-layout.js';
import { fade } from './colours.js';

/** Enough of the water's colour that any picture reads as a sea, and the fish stand out from it. */
const WATER_OPACITY = 0.3;

/** Covers the canvas with a host's picture, cut evenly at two sides if its shape differs. */
export function paintPicture(
  context: Context,
  layout: FieldLayout,
  picture: ImageBitmap,
  { sky, water }: Palette,
): void {
  const { width, height, top, scale, field } = layout;
  const zoom = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * zoom, picture.height * zoom];
  // For wherever it is clear.
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  context.fillStyle = fade(water, WATER_OPACITY);
  context.fillRect(0, top + field.waterline * scale, width, height);
}
