import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const whaleShark: DrawnSpecies = {
  ...ROLES.legend,
  id: 'whale-shark',
  name: 'Old Spot',
  icon: '🐋',
  size: [360, 150],
  art: PARCEL,
};
