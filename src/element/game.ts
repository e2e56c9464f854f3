import type { RoundEvent } from '../engine/events.js';
import { readRules, type Rules } from '../engine/rules.js';
import type { FishingTimePower } from '../hud/fishing-time-power.js';
import type { Translator } from '../i18n/translator.js';
import type { Preferences } from '../input/preferences.js';
import { AnnouncerController } from './announcer-controller.js';
import { AssistController } from './assist-controller.js';
import { CanvasController } from './canvas-controller.js';
import { CoachController } from './coach-controller.js';
import type { FishingTime } from './fishing-time.js';
import { FocusController } from './focus-controller.js';
import { GamepadController } from './gamepad-controller.js';
import { InputController } from './input-controller.js';
import { LanguageController } from './language-controller.js';
import { lookReader } from './look.js';
import { memo } from './memo.js';
import { MenuController } from './menu-controller.js';
import { nextOptions } from './next-round.js';
import { PresenceController } from './presence-controller.js';
import { RecordsController } from './records-controller.js';
import { RoundController } from './round-controller.js';
import { SceneController } from './scene-controller.js';
import { SeedController } from './seed-controller.js';
import type { Settings } from './settings.js';
import { SoundController } from './sound-controller.js';
import { SpeciesController } from './species-controller.js';

/** The controllers of one game, wired together. */
export class Game {
  readonly rounds: RoundController;
  readonly focus: FocusController;
  readonly menu: MenuController;
  readonly surface: CanvasController;
  readonly scene: SceneController;
  readonly input: InputController;
  readonly keeper: RecordsController;
  readonly coach: CoachController;
  readonly seeds: SeedController;
  readonly announcer = new AnnouncerController(() => this.t);
  readonly #language: LanguageController;
  readonly #own: SpeciesController;
  readonly #settings: Settings;
  readonly #nextRules = memo<Rules>();

  constructor(
    readonly host: FishingTime,
    settings: Settings,
  ) {
    const pause = (): void => rounds.pause();
    const preferences = (): Preferences => keeper.preferences;
    const readLook = lookReader();
    this.#settings = settings;
    this.#language = new LanguageController(host, settings);
    this.#own = new SpeciesController(host, settings);
    const rounds = (this.rounds = new RoundController(host, (event) => this.#localise(event)));
    const focus = (this.focus = new FocusController(host));
    const menu = (this.menu = new MenuController(host, focus));
    const keeper = (this.keeper = new RecordsController(() => host.storage));
    const surface = (this.surface = new CanvasController(host, () => scene.release(), pause));
    const scene: SceneController = (this.scene = new SceneController(host, surface, {
      rules: () => this.rules,
      look: () => readLook(host.renderRoot.querySelector('.spacer')!, host.theme, this.t),
      cannotDraw: pause,
      cannotLoad: ({ name }) => settings.warn(`The src of ${name} did not load as a picture.`),
      showGauge(gauge) {
        const bar = focus.stage?.querySelector<FishingTimePower>('fishing-time-power');
        if (bar) bar.gauge = gauge;
      },
    }));
    const input = (this.input = new InputController(host, {
      focus,
      obey: menu.obey,
      toFieldX: (x) => scene.toFieldX(x),
    }));
    const coach = (this.coach = new CoachController(host, keeper));
    const assists = (rounds.player = new AssistController(input, preferences));
    const sound = new SoundController(host, preferences);
    const pads = new GamepadController(
      host,
      () => focus.held && surface.visible,
      (action, down) => {
        input.onPad(action, down);
        sound.wake();
      },
    );
    const seeds = (this.seeds = new SeedController(host));
    new PresenceController(host, pause);
    rounds.followers.push(
      surface,
      scene,
      input,
      keeper,
      coach,
      this.announcer,
      assists,
      sound,
      pads,
      menu,
      seeds,
      focus,
    );
  }

  get t(): Translator {
    return this.#language.translator;
  }

  /** The rules of the present round, or of the next one while there is none. */
  get rules(): Rules {
    return this.rounds.round?.rules ?? this.#readNextRules();
  }

  get best(): number {
    return this.rounds.round?.best ?? this.keeper.best(this.rules);
  }

  start(seed: string, paused: boolean): void {
    this.surface.measure();
    const rules = this.#readNextRules();
    if (!rules.roster.length) this.#settings.warn('The roster is empty, so there is nothing to catch.');
    this.rounds.start(
      {
        ...nextOptions(this.#settings, this.#own.species, this.surface),
        seed,
        endless: this.keeper.preferences.practice,
        best: this.keeper.best(rules),
      },
      paused ? 'paused' : 'playing',
    );
  }

  #readNextRules(): Rules {
    const options = nextOptions(this.#settings, this.#own.species, this.surface);
    return this.#nextRules(Object.values(options), () => readRules({ ...options, seed: 0 }));
  }

  /** Gives an event the species' name that the player sees. */
  #localise(event: RoundEvent): RoundEvent {
    const species = 'name' in event && this.rules.roster.find(({ id }) => id === event.species);
    return species ? { ...event, name: this.t.nameOf(species) } : event;
  }
}
