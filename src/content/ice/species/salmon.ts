import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const salmon: DrawnSpecies = {
  ...ROLES.large,
  id: 'salmon',
  name: 'Salmon',
  icon: '🐟',
  size: [152, 70],
  habit: 'dart',
  art: PARCEL,
};
