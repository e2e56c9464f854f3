import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const lanternfish: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'lanternfish',
  name: 'Lanternfish',
  icon: '🐟',
  size: [78, 46],
  habit: 'dart',
  glows: true,
  art: PARCEL,
};
