import type { Ref } from 'lit/directives/ref.js';
import type { FishingTimePlay } from '../../hud/play/fishing-time-play.js';
import type { Screen } from '../../hud/screens/screen.js';

/** The nodes of a game's view that its other parts need. Each is undefined while it is not shown. */
export interface Nodes {
  readonly frame: Ref<HTMLElement>;
  /** The element that the host's colours and font are read from. */
  readonly probe: Ref<HTMLElement>;
  /** The element that holds everything, and has the focus during play. */
  readonly stage: Ref<HTMLElement>;
  readonly screen: Ref<Screen>;
  readonly hud: Ref<FishingTimePlay>;
}

export function nodesOf(host: Element): Nodes {
  const node = <T extends Element>(selector: string): Ref<T> => ({
    get value() {
      return host.shadowRoot?.querySelector<T>(selector) ?? undefined;
    },
  });
  return {
    frame: node('.frame'),
    probe: node('.spacer'),
    stage: node('.stage'),
    screen: node('[part=screen]'),
    hud: node('.play'),
  };
}
