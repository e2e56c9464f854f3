import { renderToString } from 'react-dom/server';
import { Game } from './server-game.js';

console.log(renderToString(<Game target={300} />));
