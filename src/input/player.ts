import { STEP_SECONDS } from '../engine/maths.js';
import type { Input, Round } from '../engine/round.js';
import { reelFor, Sweeper } from './assists.js';
import { Controls } from './controls.js';
import { isAssisted, type Preferences } from './preferences.js';

/** A mode's own way to reel or steer for the player. Where it gives nothing, the classic way applies. */
export interface Assists {
  reelFor(input: Input): Input | undefined;
  steerFor(input: Input): Input | undefined;
}

/** The devices' input, with the assists that the player has chosen between it and the rules. */
export class Player {
  readonly controls = new Controls();
  /** Whether any assist has been on since play began. */
  assisted = false;
  #sweeper = new Sweeper();
  /** The steps of the player's last three presses. */
  #presses: number[] = [];

  /** The time between the player's presses, or 0 if they are not keeping one up at this step. */
  rhythmSeconds(step: number): number {
    const [first = 0, second = 0, last] = this.#presses;
    if (last === undefined) return 0;
    const gap = Math.min(second - first, last - second);
    return step - last > gap * 2 ? 0 : gap * STEP_SECONDS;
  }

  began(): void {
    this.#presses = [];
    this.assisted = false;
    this.#sweeper = new Sweeper();
  }

  read(round: Round, preferences: Preferences, mode?: Assists): Input {
    const { reeling, oneButton } = preferences;
    let input = this.controls.read(round.boat);
    if (input.press) this.#presses = [...this.#presses.slice(-2), round.steps];
    if (reeling === 'auto') input = mode?.reelFor(input) ?? reelFor(round, input);
    else if (reeling === 'hold' && this.controls.pressing) input = reelFor(round, input);
    if (oneButton) input = mode?.steerFor(input) ?? this.#sweeper.steerFor(round, input);
    this.assisted ||= isAssisted(preferences);
    return input;
  }
}
