import { createElement as h } from 'react';
import { Drawer } from 'vaul';
import { showOverlay } from './react.js';

const { Content, Overlay, Portal, Root, Title } = Drawer;

showOverlay(({ open, setOpen, game, close }) => {
  const content = h(Content, { className: 'box', 'aria-describedby': undefined }, h(Title, {}, 'Fish'), game, close);
  return h(Root, { open, onOpenChange: setOpen }, h(Portal, {}, h(Overlay, { className: 'cover' }), content));
});
