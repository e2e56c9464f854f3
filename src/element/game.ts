import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { readRules, type Rules } from '../engine/rules.js';
import type { FishingTimePower } from '../hud/fishing-time-power.js';
import type { Command } from '../hud/hud-element.js';
import { Translator } from '../i18n/translator.js';
import type { Preferences } from '../input/preferences.js';
import type { Look } from '../render/scene.js';
import { PALETTES } from '../render/scenery/palettes.js';
import { AnnouncerController } from './announcer-controller.js';
import { AssistController } from './assist-controller.js';
import { CanvasController } from './canvas-controller.js';
import { CoachController } from './coach-controller.js';
import type { FishingTime } from './fishing-time.js';
import { FocusController } from './focus-controller.js';
import { FullscreenController } from './fullscreen-controller.js';
import { GamepadController } from './gamepad-controller.js';
import { InputController } from './input-controller.js';
import { memo } from './memo.js';
import { freshSeed, nextOptions } from './next-round.js';
import { PresenceController } from './presence-controller.js';
import { RecordsController } from './records-controller.js';
import { RoundController } from './round-controller.js';
import { SceneController } from './scene-controller.js';
import type { Settings } from './settings.js';
import { SoundController } from './sound-controller.js';
import { screenView, statusView, type Model } from './view.js';

/** The controllers of one game, wired together. */
export class Game {
  readonly rounds: RoundController;
  readonly focus: FocusController;
  #panel: Model['panel'];
  readonly #t = new Translator();
  readonly #host: FishingTime;
  readonly #settings: Settings;
  readonly #surface: CanvasController;
  readonly #scene: SceneController;
  readonly #input: InputController;
  readonly #keeper: RecordsController;
  readonly #coach: CoachController;
  readonly #fullscreen: FullscreenController;
  readonly #announcer = new AnnouncerController(() => this.#t);
  readonly #nextRules = memo<Rules>();
  readonly #look = memo<Look>();

  constructor(host: FishingTime, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    const rounds = (this.rounds = new RoundController(host));
    const focus = (this.focus = new FocusController(host));
    this.#surface = new CanvasController(
      host,
      (lost) => {
        if (lost) this.#scene.release();
        host.requestUpdate();
      },
      () => rounds.pause(),
    );
    this.#scene = new SceneController(host, this.#surface, {
      rules: () => this.rules,
      look: () => this.#readLook(),
      cannotDraw: () => rounds.pause(),
      showGauge(gauge) {
        const bar = focus.stage?.querySelector<FishingTimePower>('fishing-time-power');
        if (bar) bar.gauge = gauge;
      },
    });
    const input = (this.#input = new InputController(host, {
      focus,
      obey: this.#obey,
      toFieldX: (x) => this.#scene.toFieldX(x),
    }));
    this.#keeper = new RecordsController(() => host.storage);
    this.#coach = new CoachController(host, this.#keeper);
    this.#fullscreen = new FullscreenController(host);
    const preferences = (): Preferences => this.#keeper.preferences;
    const assists = (rounds.player = new AssistController(input, preferences));
    const sound = new SoundController(host, preferences);
    const pads = new GamepadController(
      host,
      () => focus.held && this.#surface.visible,
      (action, down) => {
        input.onPad(action, down);
        sound.wake();
      },
    );
    new PresenceController(host, () => rounds.pause());
    for (const follower of [
      this.#scene,
      input,
      this.#keeper,
      this.#coach,
      this.#announcer,
      assists,
      sound,
      pads,
      focus,
    ]) {
      rounds.follow(follower);
    }
    rounds.follow({
      stateChanged: (state) => {
        this.#panel = undefined;
        if (state === 'playing') this.#surface.lookAgain();
      },
    });
  }

  /** The rules of the present round, or of the next one while there is none. */
  get rules(): Rules {
    return this.rounds.round?.rules ?? this.#readNextRules();
  }

  get best(): number {
    return this.rounds.round?.best ?? this.#keeper.best(this.rules);
  }

  start(): void {
    this.#surface.measure();
    const seed = this.#settings.values.seed || freshSeed();
    this.rounds.start({
      ...nextOptions(this.#settings, this.#surface),
      seed,
      endless: this.#keeper.preferences.practice,
      best: this.#keeper.best(this.#readNextRules()),
    });
  }

  render(): TemplateResult {
    const t = this.#t;
    const input = this.#input;
    const { state, round } = this.rounds;
    const { portrait, failed } = this.#scene;
    const { rules, best } = this;
    const model: Model = {
      t,
      state,
      round,
      rules,
      best,
      input,
      portrait,
      newBest: this.#keeper.newBest,
      panel: this.#panel,
      preferences: this.#keeper.preferences,
      coach: this.#coach,
    };
    const { message } = this.#announcer;
    const playing = state === 'playing';
    return html`<div class="frame" translate="no">
      <div class="spacer"></div>
      <div class="viewport">
        <div
          class="stage"
          role=${playing ? 'application' : 'group'}
          aria-label=${t.text('title')}
          tabindex=${playing ? 0 : -1}
          @keydown=${input.onKey}
          @keyup=${input.onKey}
          @keypress=${input.onKey}
          @pointerdown=${input.onPointerDown}
          @click=${input.onClick}
          @contextmenu=${input.onMenu}
          @request=${({ detail }: CustomEvent<Command>) => this.#obey(detail)}
          @choose=${this.#onChoose}
        >
          ${this.#surface.canvas}${statusView(model)}
          ${failed ? html`<div class="screen"><p class="sign card" role="alert">${t.text('noCanvas')}</p></div>` : screenView(model)}
          <fishing-time-toolbar
            .t=${t}
            .playing=${playing}
            .muted=${this.#host.muted}
            .fullscreen=${this.#fullscreen.active}
          ></fishing-time-toolbar>
          <div class="unseen" role="status">${keyed(message, html`<p>${message.text}</p>`)}</div>
        </div>
      </div>
    </div>`;
  }

  /** Returns whether the state or the screen changed. */
  readonly #obey = (command: Command): boolean => {
    const host = this.#host;
    const [state, panel] = [host.state, this.#panel];
    if (command === 'focus') this.focus.settle();
    else if (command === 'mute') host.muted = !host.muted;
    else if (command === 'fullscreen') this.#fullscreen.toggle();
    else if (command === 'start' || command === 'pause' || command === 'resume' || command === 'reset') host[command]();
    else if (panel || command !== 'back') {
      this.focus.park();
      this.focus.returnTo = panel;
      this.#panel = command === 'back' ? undefined : command;
      host.requestUpdate();
    }
    return state !== host.state || panel !== this.#panel;
  };

  readonly #onChoose = ({ detail }: CustomEvent<[keyof Preferences, unknown]>): void => {
    this.#keeper.choose(...detail);
    this.#host.requestUpdate();
  };

  #readNextRules(): Rules {
    const options = nextOptions(this.#settings, this.#surface);
    return this.#nextRules(Object.values(options), () => readRules({ ...options, seed: 0 }));
  }

  #readLook(): Look {
    const stage = this.focus.stage!;
    const { theme } = this.#settings.values;
    const calm = matchMedia('(prefers-reduced-motion)').matches;
    stage.style.setProperty('--_hud-scale', `${this.rules.field.hudScale}`);
    return this.#look([theme, calm], () => ({
      calm,
      palette: PALETTES[theme],
      font: getComputedStyle(stage).fontFamily,
      format: (points) => this.#t.points(points),
    }));
  }
}
