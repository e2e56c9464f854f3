import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const narwhal: DrawnSpecies = {
  ...ROLES.legend,
  id: 'narwhal',
  name: 'Frosthorn',
  icon: '🐳',
  size: [370, 140],
  art: PARCEL,
};
