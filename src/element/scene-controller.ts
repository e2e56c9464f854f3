import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import type { Gauge } from '../hud/fishing-time-power.js';
import type { Portrait } from '../hud/gallery.js';
import { Action } from '../render/action.js';
import { Pictures } from '../render/pictures.js';
import { portraitsFrom } from '../render/portrait.js';
import { drawPoster } from '../render/poster.js';
import { contextOf, Scene, type Look } from '../render/scene.js';
import { fitView } from '../render/view.js';
import type { Species } from '../species/species.js';
import type { CanvasController } from './canvas-controller.js';
import type { GameState } from './events.js';
import type { Follower } from './round-controller.js';

/** Of a longer roster, the rest load when they are first seen. */
const PRELOADED = 40;

interface Subject {
  /** The rules of the present round, or of the next one while there is none. */
  rules(): Rules;
  /** The same object for as long as nothing in it changes. */
  look(): Look;
  showGauge(gauge: Gauge | undefined): void;
  cannotDraw(): void;
  cannotLoad(species: Species): void;
}

/** Draws the round or the poster, and keeps bitmaps only for a game that has been seen. */
export class SceneController implements ReactiveController, Follower {
  /** Whether the browser refused a canvas. */
  failed = false;
  #scene: Scene | undefined;
  #round: Round | undefined;
  #action: Action | undefined;
  #playing = false;
  #gaugeSide = 1;
  #gaugeDue = false;
  /** What the canvas shows while no round is running, to spare drawing it again. */
  #still: unknown;
  #pictures!: Pictures;
  /** A new function whenever a picture arrives, so that lists that show one render again. */
  portrait!: Portrait;
  readonly #host: ReactiveControllerHost;
  readonly #surface: CanvasController;
  readonly #subject: Subject;

  constructor(host: ReactiveControllerHost, surface: CanvasController, subject: Subject) {
    (this.#host = host).addController(this);
    this.#surface = surface;
    this.#subject = subject;
    this.release();
  }

  toFieldX(clientX: number): number {
    const { left, width } = this.#surface.canvas.getBoundingClientRect();
    const view = this.#scene?.view;
    return view ? (((clientX - left) / width) * view.width - view.left) / view.scale : 0;
  }

  began(round: Round): void {
    this.#action = new Action((this.#round = round));
    // Asking starts them loading, well before they swim in.
    for (const species of round.rules.roster.slice(0, PRELOADED)) this.#pictures.get(species);
  }

  stepped({ hook, rules, steps }: Round, events: readonly RoundEvent[]): void {
    if (hook.fight && events.some(({ type }) => type === 'bite')) {
      // In front of its nose, where the body does not hang, unless a side of the field is near.
      const offCentre = hook.x / rules.field.width - 0.5;
      this.#gaugeSide = Math.abs(offCentre) > 0.2 ? -Math.sign(offCentre) : hook.fight.fish.direction;
    }
    // Moving the bar costs a style pass, so between events it moves at every third step.
    this.#gaugeDue ||= steps % 3 === 0 || events.length > 0;
    this.#action?.follow(events);
  }

  stateChanged(state: GameState): void {
    this.#playing = state === 'playing';
    this.#still = undefined;
    if (state === 'ready') this.#action = this.#round = undefined;
  }

  drawn(alpha: number): void {
    const scene = this.#scene;
    const action = this.#action;
    if (!scene || !action) return;
    action.draw(scene, alpha);
    if (!this.#gaugeDue) return;
    this.#gaugeDue = false;
    const { left, top, scale, width, height } = scene.view;
    const x = (left + action.hookAt[0] * scale) / width;
    const y = (top + action.hookAt[1] * scale) / height;
    const fight = this.#round?.over ? undefined : this.#round?.hook.fight;
    this.#subject.showGauge(fight?.resists ? { x, y, side: this.#gaugeSide, power: fight.power } : undefined);
  }

  /** Forgets every bitmap. */
  release(): void {
    this.#scene = undefined;
    this.#pictures = new Pictures((broken) => {
      if (broken) return this.#subject.cannotLoad(broken);
      this.#still = undefined;
      this.portrait = this.portrait.bind(this);
      this.#host.requestUpdate();
    });
    this.portrait = portraitsFrom(this.#pictures);
  }

  hostUpdated(): void {
    const { canvas, visible, pixels } = this.#surface;
    const [width, height] = pixels;
    if (!visible || !width || !height) return;
    const rules = this.#subject.rules();
    canvas.parentElement?.style.setProperty('--_hud-scale', `${rules.field.hudScale}`);
    const look = this.#subject.look();
    const view = this.#scene?.view;
    const stale =
      view?.field !== rules.field || view.width !== width || view.height !== height || this.#scene?.look !== look;
    if (stale) {
      // Only before the first scene, and not of the real canvas, which would turn black with nothing to show yet.
      const failed = !view && !contextOf(document.createElement('canvas'));
      if (failed !== this.failed) this.#renderAgain();
      if ((this.failed = failed)) return this.#subject.cannotDraw();
      this.#scene = new Scene(canvas, fitView(rules.field, width, height), look, this.#pictures);
      this.#still = undefined;
      // New scenery and new sprites together would be a long task.
      return this.#renderAgain();
    }
    if (this.#playing || this.#still === rules) return;
    this.#still = rules;
    if (this.#action) this.drawn(1);
    else drawPoster(this.#scene!, rules.roster);
  }

  #renderAgain(): void {
    setTimeout(() => this.#host.requestUpdate());
  }
}
