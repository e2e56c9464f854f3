import { Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { createElement as h } from 'react';
import { showOverlay } from './react.js';

showOverlay(({ open, setOpen, game, close }) => {
  const content = h(Content, { className: 'box', 'aria-describedby': undefined }, h(Title, {}, 'Fish'), game, close);
  return h(Root, { open, onOpenChange: setOpen }, h(Portal, {}, h(Overlay, { className: 'cover' }), content));
});
