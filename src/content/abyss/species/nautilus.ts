import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const nautilus: DrawnSpecies = {
  ...ROLES.small,
  id: 'nautilus',
  name: 'Nautilus',
  icon: '🐚',
  size: [72, 62],
  habit: 'bob',
  art: PARCEL,
};
