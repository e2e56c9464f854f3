import type { FishingTime, FishingTimeEventMap } from 'fishing-time';
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Listener, Props, SpeciesAttributes } from './props.js';

export * from 'fishing-time';

/** Vue checks `@catch` against a prop named `onCatch`. */
type VueListeners = { [Type in keyof FishingTimeEventMap as `on${Capitalize<Type>}`]?: Listener<Type> };

export type FishingTimeProps = Props<HTMLAttributes, VueListeners>;

declare module 'vue' {
  interface GlobalComponents {
    // Vue reads a tag's types from `$props`, which does not exist at run time.
    // eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents -- Vue is not installed here.
    'fishing-time': new () => FishingTime & { $props: FishingTimeProps & PublicProps };
    // eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents -- As above.
    'fishing-species': new () => { $props: SpeciesAttributes & PublicProps };
  }
}
