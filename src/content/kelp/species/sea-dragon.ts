import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const seaDragon: DrawnSpecies = {
  ...ROLES.legend,
  id: 'sea-dragon',
  name: 'Old Tangle',
  icon: '🐉',
  size: [330, 170],
  art: PARCEL,
};
