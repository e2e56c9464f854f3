import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { FishingTimeAttributes } from './attributes.js';
import { connect, type Connection } from './connect.js';
import { STYLES } from './controllers/styles-controller.js';
import type { GameState } from './events.js';
import type { SeedSource } from './session/seeds.js';
import { Session } from './session/session.js';
import { Setup } from './setup/setup.js';

/**
 * A fishing arcade game.
 *
 * @tagname fishing-time
 * @fires {CustomEvent<CatchDetail>} catch - Something landed in the boat, trash included: `species` (its id), `name`, `points`, and `seconds` if it added any to the clock.
 * @fires {CustomEvent<EscapeDetail>} escape - A hooked fish broke free: `species`, `name`, `penalty` (0 or more).
 * @fires {CustomEvent<ScoreDetail>} score - The score changed, after the `catch` or `escape` that caused it: `score`, `delta`, `reason` (`catch`, `escape` or `evade`), `species`, `best`.
 * @fires {CustomEvent<GameStartDetail>} gamestart - A round or a voyage began, by Play, Play again, Start over or `start()`: `practice` (whether the round is one).
 * @fires {CustomEvent<GameOverDetail>} gameover - A round ended: `result` (`win` or `lose`), `score`, `stars` (0 to 3), `winScore`, `best`, `catches` (id to count), `assisted` (whether an assist was on), `seed` (the one used), `field`, `replay` (for `verifyReplay`).
 * @fires {CustomEvent<VoyageOverDetail>} voyageover - A voyage ended: `result` (`win` or `lose`), `score`, `tides` (how many were cleared), `route` (each tide's `score` and `stars`), `bestChain`, `legends`, `gear`, `assisted`, `seed`, `field`, `replay` (for `verifyVoyage`).
 * @fires {CustomEvent<StateChangeDetail>} statechange - `state` changed: `state`, `previous`, `practice` (whether the round is one).
 * @slot logo - On the start screen, in play and on the result.
 * @slot intro - On the start screen, above Play.
 * @slot win - On the result screen, after a win. A form or link in it takes the place of Play again as the main action.
 * @slot win-2 - In place of `win`, for at least two stars.
 * @slot win-3 - In place of `win-2` or `win`, for three stars.
 * @slot lose - On the result screen, after a loss.
 * @cssprop --fishing-time-sky - The colour of the sky.
 * @cssprop --fishing-time-water - The colour of the water.
 * @cssprop --fishing-time-boat - The paint of the boat.
 * @cssprop --fishing-time-accent - The title, main buttons, meters and points.
 * @cssprop --fishing-time-panel - The background of signs, cards and other buttons.
 * @cssprop --fishing-time-text - Text on panels. Without it, text is dark or light to suit the panel.
 * @cssprop --fishing-time-font - The font family, on the canvas too.
 * @cssprop --fishing-time-radius - The corners of signs, cards and buttons.
 * @csspart score - The sign with the score, the best score and the progress.
 * @csspart progress - The bar of progress to the next star.
 * @csspart clock - The clock.
 * @csspart power - The reel power bar.
 * @csspart prompt - A line of news or advice during play.
 * @csspart touch - Each touch control.
 * @csspart toolbar - The row of full screen, mute and pause.
 * @csspart screen - The layer of the start, pause, result and other screens.
 * @csspart card - The panel on a screen.
 * @csspart title - The title of the game, or of a card.
 * @csspart goal - The goal on the start screen.
 * @csspart controls - The controls on the start screen.
 * @csspart stars - The stars of a win.
 * @csspart species - Each species in the guide, the logbook and the result.
 * @csspart button - Each button, which also has the part named after its command: `start` (any that begins a round or a voyage), `resume`, `pause`, `reset`, `mute`, `fullscreen`, `guide`, `logbook`, `settings`, `share`, `back` or `voyage.title` (in CSS, `voyage\.title`).
 */
export class FishingTime extends FishingTimeAttributes {
  /** @internal */
  static override styles: CSSResultGroup = STYLES;

  /** @internal */
  static override properties: PropertyDeclarations = { nextSeed: { attribute: false } };

  /** A function that gives the seed, or a promise of it, before each round; or `{ reason }`, to refuse in your own words. It overrides `seed`. */
  declare nextSeed: SeedSource | undefined;

  readonly #session: Session = new Session(this, new Setup(this, this.settings));
  readonly #connection: Connection = connect(this, this.#session);

  /** `ready`, `playing`, `paused` or `over`. */
  get state(): GameState {
    return this.#session.state;
  }

  /** The score of the present or last round, or voyage. */
  get score(): number {
    return (this.#session.run ?? this.#session.round)?.score ?? 0;
  }

  /** The best score under these rules, or during a voyage, of any voyage. */
  get best(): number {
    return this.#session.best;
  }

  /** Seconds left in the round; `Infinity` in practice. */
  get timeLeft(): number {
    return this.#session.round?.timeLeft ?? this.duration;
  }

  /**
   * Focus traps look for tab stops by this, and do not see into a shadow root.
   * @internal
   */
  override get tabIndex(): number {
    return this.hasAttribute('tabindex') ? super.tabIndex : 0;
  }

  override set tabIndex(value: number) {
    super.tabIndex = value;
  }

  /** Begins a new round, and takes the focus without scrolling the page. */
  start(): void {
    // A game that was added a moment ago has neither a stage to focus nor the properties set before its upgrade.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#session.dispatch({ type: 'start' });
  }

  /** Pauses a round that is being played. */
  pause(): void {
    this.#session.dispatch({ type: 'pause' });
  }

  /** Continues a paused round, and takes the focus without scrolling the page. */
  resume(): void {
    this.#session.dispatch({ type: 'resume' });
  }

  /** Abandons any round and shows the start screen. */
  reset(): void {
    this.#session.dispatch({ type: 'reset' });
  }

  /** Gives the focus to the game, or to the main button of its screen. */
  override focus(): void {
    this.#connection.focus?.take();
    this.#session.dispatch({ type: 'focus' });
  }

  protected override render(): TemplateResult {
    return this.#connection.render();
  }
}
