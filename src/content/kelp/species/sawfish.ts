import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const sawfish: DrawnSpecies = {
  ...ROLES.giant,
  id: 'sawfish',
  name: 'Sawfish',
  icon: '🦈',
  size: [236, 84],
  habit: 'hunt',
  art: PARCEL,
};
