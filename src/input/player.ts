import type { Input, Round } from '../engine/round.js';
import { reelFor, Sweeper } from './assists.js';
import { Controls } from './controls.js';
import { isAssisted, type Preferences } from './preferences.js';

/** The devices' input, with the assists that the player has chosen between it and the rules. */
export class Player {
  readonly controls = new Controls();
  /** Whether any assist has been on during this round. */
  assisted = false;
  #sweeper = new Sweeper();

  roundBegan(): void {
    this.assisted = false;
    this.#sweeper = new Sweeper();
  }

  read(round: Round, preferences: Preferences): Input {
    const { reeling, oneButton } = preferences;
    let input = this.controls.read(round.boat);
    if (reeling === 'auto' || (reeling === 'hold' && this.controls.pressing)) input = reelFor(round, input);
    if (oneButton) input = this.#sweeper.steerFor(round, input);
    this.assisted ||= isAssisted(preferences);
    return input;
  }
}
