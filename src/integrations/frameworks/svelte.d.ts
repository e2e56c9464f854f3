import type { FishingTime } from 'fishing-time';
import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners, Props, SpeciesAttributes } from './props.js';

export * from 'fishing-time';

export type FishingTimeProps = Props<HTMLAttributes<FishingTime>, Listeners<'on' | 'on:'>>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'fishing-time': FishingTimeProps;
    'fishing-species': SpeciesAttributes;
  }
}
