import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const stingray: DrawnSpecies = {
  ...ROLES.large,
  id: 'stingray',
  name: 'Stingray',
  icon: '🐟',
  size: [156, 74],
  art: PARCEL,
};
