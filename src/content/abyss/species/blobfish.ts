import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const blobfish: DrawnSpecies = {
  ...ROLES.middling,
  id: 'blobfish',
  name: 'Blobfish',
  icon: '🐡',
  size: [94, 66],
  habit: 'hide',
  art: PARCEL,
};
