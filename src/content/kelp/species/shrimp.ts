import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const shrimp: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'shrimp',
  name: 'Shrimp',
  icon: '🦐',
  size: [72, 48],
  habit: 'dart',
  art: PARCEL,
};
