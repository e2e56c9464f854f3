import { PARCEL } from '../../parcel.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

export const giantAnglerfish: DrawnSpecies = {
  ...ROLES.legend,
  id: 'giant-anglerfish',
  name: 'The Lamplighter',
  icon: '🏮',
  size: [290, 200],
  glows: true,
  art: PARCEL,
};
