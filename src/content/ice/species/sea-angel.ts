import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const seaAngel: DrawnSpecies = {
  ...ROLES.small,
  id: 'sea-angel',
  name: 'Sea Angel',
  icon: '🪽',
  size: [58, 72],
  habit: 'bob',
  art: PARCEL,
};
