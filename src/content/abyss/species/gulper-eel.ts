import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const gulperEel: DrawnSpecies = {
  ...ROLES.large,
  id: 'gulper-eel',
  name: 'Gulper Eel',
  icon: '🐍',
  size: [164, 76],
  habit: 'hunt',
  glows: true,
  art: PARCEL,
};
