import { enable } from 'darkreader';
import { GAME, show } from './plain.js';

await show(GAME);
enable({ brightness: 100, contrast: 100 });
window.disturbed = () => false;
