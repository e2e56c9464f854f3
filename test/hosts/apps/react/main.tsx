import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './game.js';
import { Game as ServerGame } from './server-game.js';

const container = document.querySelector('#app')!;
const fromServer = container.hasChildNodes();
const view = (target: number) => (
  <StrictMode>{fromServer ? <ServerGame target={target} /> : <Game target={target} />}</StrictMode>
);
const root = fromServer ? hydrateRoot(container, view(300)) : createRoot(container);
if (!fromServer) root.render(view(300));

Object.assign(window, { setTarget: (target: number) => root.render(view(target)), unmount: () => root.unmount() });
