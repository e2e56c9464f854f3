import type { ProfileName } from '../../config/settings.js';
import type { FieldId } from '../../engine/fields.js';
import { fingerIsMainPointer } from '../../input/pointer.js';

interface Box {
  readonly width: number;
  readonly height: number;
}

/** Below this, in CSS pixels, the desktop field's fish are too small to tell apart. */
const SMALL: Box = { width: 640, height: 360 };

export function chooseField(profile: ProfileName, { width, height }: Box): FieldId {
  // A game that is started before it is shown has no size to go by.
  const small = width && (width < SMALL.width || height < SMALL.height);
  if (profile === 'desktop' || (profile === 'auto' && !small && !fingerIsMainPointer())) return 'desktop';
  return height > width ? 'mobile-tall' : 'mobile-wide';
}
