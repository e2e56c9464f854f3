import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const sturgeon: DrawnSpecies = {
  ...ROLES.giant,
  id: 'sturgeon',
  name: 'Sturgeon',
  icon: '🦈',
  size: [236, 82],
  habit: 'hunt',
  art: PARCEL,
};
