import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const morayEel: DrawnSpecies = {
  ...ROLES.middling,
  id: 'moray-eel',
  name: 'Moray Eel',
  icon: '🐍',
  size: [120, 52],
  habit: 'hide',
  art: PARCEL,
};
