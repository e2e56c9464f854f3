import { Dialog, DialogPanel } from '@headlessui/react';
import { createElement as h } from 'react';
import { showOverlay } from './react.js';

showOverlay(({ open, setOpen, game, close }) =>
  h(Dialog, { open, onClose: setOpen, className: 'cover' }, h(DialogPanel, { className: 'box' }, game, close)),
);
