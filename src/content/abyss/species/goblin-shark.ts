import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const goblinShark: DrawnSpecies = {
  ...ROLES.giant,
  id: 'goblin-shark',
  name: 'Goblin Shark',
  icon: '🦈',
  size: [226, 90],
  art: PARCEL,
};
