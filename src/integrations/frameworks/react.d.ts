import type { FishingTime } from 'fishing-time';
import type { Attributes, DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners, Props, SpeciesAttributes } from './props.js';

export * from 'fishing-time';

/** React keeps the case of a custom event's name, so it is `oncatch`, not `onCatch`. */
export type FishingTimeProps = Props<DetailedHTMLProps<HTMLAttributes<FishingTime>, FishingTime>, Listeners<'on'>>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'fishing-time': FishingTimeProps;
      // eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents -- React is not installed here.
      'fishing-species': Attributes & SpeciesAttributes;
    }
  }
}
