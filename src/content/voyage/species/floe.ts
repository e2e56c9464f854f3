import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const floe: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'floe',
  name: 'Ice Floe',
  points: -1,
  label: '×',
  strength: 0,
  size: [190, 70],
  art: PARCEL,
};
