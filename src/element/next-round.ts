import type { FieldId } from '../engine/fields.js';
import type { RoundOptions } from '../engine/rules.js';
import type { Species } from '../species/species.js';
import { fingerIsMainPointer } from './input-controller.js';
import type { ProfileName, Settings } from './settings.js';

interface Box {
  readonly width: number;
  readonly height: number;
}

/** Below this, in CSS pixels, the desktop field's fish are too small to tell apart. */
const SMALL: Box = { width: 640, height: 360 };

function chooseField(profile: ProfileName, { width, height }: Box): FieldId {
  // A game that is started before it is shown has no size to go by.
  const small = width && (width < SMALL.width || height < SMALL.height);
  if (profile === 'desktop' || (profile === 'auto' && !small && !fingerIsMainPointer())) return 'desktop';
  return height > width ? 'mobile-tall' : 'mobile-wide';
}

/** The options of a round that began now in a box of this size, but for its seed. */
export function nextOptions({ values }: Settings, species: readonly Species[], box: Box): Omit<RoundOptions, 'seed'> {
  const { duration, winScore, endOnWin, roster, profile } = values;
  return { duration, winScore, endOnWin, roster, species, field: chooseField(profile, box) };
}
