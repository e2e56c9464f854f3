import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

/** Renders an overlay that starts open. `view` gets its state, and the game and Close button to put in it. */
export function showOverlay(view) {
  function App() {
    const [open, setOpen] = useState(true);
    window.disturbed = () => !open;
    const game = h('fishing-time', { seed: 'a', duration: 12, profile: 'desktop' });
    return view({ open, setOpen, game, close: h('button', { id: 'close', onClick: () => setOpen(false) }, 'Close') });
  }
  createRoot(document.querySelector('main')).render(h(App));
}
