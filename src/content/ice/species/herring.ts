import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const herring: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'herring',
  name: 'Herring',
  icon: '🐟',
  size: [80, 42],
  habit: 'dart',
  art: PARCEL,
};
