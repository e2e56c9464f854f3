import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const crate: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'crate',
  name: 'Crate',
  points: 1,
  label: '',
  strength: 0,
  size: [84, 76],
  art: PARCEL,
};
