import type { Command, Panel } from '../hud/hud-element.js';
import type { FishingTime } from './fishing-time.js';
import type { FocusController } from './focus-controller.js';
import { FullscreenController } from './fullscreen-controller.js';
import type { Follower } from './round-controller.js';

/** Carries out what the HUD's buttons and the keys ask for, and knows which panel is open. */
export class MenuController implements Follower {
  panel: Panel | undefined;
  readonly fullscreen: FullscreenController;
  readonly #host: FishingTime;
  readonly #focus: FocusController;

  constructor(host: FishingTime, focus: FocusController) {
    this.#host = host;
    this.#focus = focus;
    this.fullscreen = new FullscreenController(host);
  }

  stateChanged(): void {
    this.panel = undefined;
  }

  /** Returns whether the state or the screen changed. */
  readonly obey = (command: Command): boolean => {
    const host = this.#host;
    const { state } = host;
    const { panel } = this;
    if (command === 'focus') this.#focus.settle();
    else if (command === 'mute') host.muted = !host.muted;
    else if (command === 'fullscreen') this.fullscreen.toggle();
    else if (command === 'start' || command === 'pause' || command === 'resume' || command === 'reset') host[command]();
    else if (panel || command !== 'back') {
      this.#focus.park();
      this.#focus.returnTo = panel;
      this.panel = command === 'back' ? undefined : command;
      host.requestUpdate();
    }
    return state !== host.state || panel !== this.panel;
  };
}
