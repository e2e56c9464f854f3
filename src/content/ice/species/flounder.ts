import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const flounder: DrawnSpecies = {
  ...ROLES.middling,
  id: 'flounder',
  name: 'Flounder',
  icon: '🐠',
  size: [100, 62],
  habit: 'hide',
  art: PARCEL,
};
