import type { Input, Round } from '../engine/round.js';
import { reelFor, Sweeper } from '../input/assists.js';
import { isAssisted, type Preferences } from '../input/preferences.js';
import type { InputController } from './input-controller.js';
import type { Follower, Player } from './round-controller.js';

/** Puts the assists that the player has chosen between the devices and the rules. */
export class AssistController implements Player, Follower {
  assisted = false;
  #sweeper = new Sweeper();
  readonly #input: InputController;
  readonly #preferences: () => Preferences;

  constructor(input: InputController, preferences: () => Preferences) {
    this.#input = input;
    this.#preferences = preferences;
  }

  get pressWaiting(): boolean {
    return this.#input.controls.pressWaiting;
  }

  get speed(): number {
    return this.#preferences().halfSpeed ? 0.5 : 1;
  }

  began(): void {
    this.assisted = false;
    this.#sweeper = new Sweeper();
  }

  read(round: Round): Input {
    const preferences = this.#preferences();
    const { reeling, oneButton } = preferences;
    let input = this.#input.read(round);
    if (reeling === 'auto' || (reeling === 'hold' && this.#input.controls.pressing)) input = reelFor(round, input);
    if (oneButton) input = this.#sweeper.steerFor(round, input);
    this.assisted ||= isAssisted(preferences);
    return input;
  }
}
