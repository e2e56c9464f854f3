// Every fault of a block, above its game. Its panel may be closed, and WordPress's own panels cannot be marked.
import { __, h, sprintf } from './wp.js';

/** `panelOf` has the title of the panel that holds each setting. */
export function FaultList({ faults, panelOf }) {
  const rows = [
    ...faults.catches.flatMap((each, index) =>
      Object.values(each).map((message) => [sprintf(__('Catch %d', 'fishing-time'), index + 1), message]),
    ),
    ...Object.entries(faults.settings).map(([key, message]) => [
      panelOf.get(key) ?? __('Advanced', 'fishing-time'),
      message,
    ]),
  ];
  if (!rows.length) return null;
  return h(
    'ul',
    { className: 'fishing-time-faults', 'aria-label': __('Settings to check', 'fishing-time') },
    rows.map(([where, message], key) => h('li', { key }, h('strong', null, where), ': ', message)),
  );
}
