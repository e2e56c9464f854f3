import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const seahorse: DrawnSpecies = {
  ...ROLES.small,
  id: 'seahorse',
  name: 'Seahorse',
  icon: '🐠',
  size: [52, 78],
  habit: 'bob',
  art: PARCEL,
};
