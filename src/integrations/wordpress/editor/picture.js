// A picture's field: its address, with the picture itself and the way to the media library.
import { readPicture } from '../../../../dist/lib/integrations/shared/addresses.js';
import { __, blockEditor, components, h } from './wp.js';

const { Button } = components;
/** So that an address is not fetched at each letter while it is typed. */
const COMPLETE = /^data:image\/|\.(png|jpe?g|gif|svg|webp|avif)([?#]|$)/i;

export function Thumbnail({ address = '' }) {
  const src = COMPLETE.test(address) && readPicture('src', address).value;
  return src ? h('img', { className: 'fishing-time-thumbnail', src, alt: '' }) : null;
}

export function PictureField({ label, value, onChange, onSelect, children }) {
  const library = ({ open }) =>
    h(
      Button,
      { variant: 'secondary', onClick: open },
      value ? __('Replace', 'fishing-time') : __('Choose from the media library', 'fishing-time'),
    );
  return h(
    'div',
    { className: 'fishing-time-picture', role: 'group', 'aria-label': label },
    children,
    h(
      'div',
      { className: 'fishing-time-row' },
      h(Thumbnail, { address: value }),
      h(
        blockEditor.MediaUploadCheck,
        null,
        h(blockEditor.MediaUpload, { allowedTypes: ['image'], onSelect, render: library }),
      ),
      value && h(Button, { variant: 'tertiary', onClick: () => onChange('') }, __('Remove', 'fishing-time')),
    ),
  );
}
