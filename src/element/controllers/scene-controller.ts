import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoundEvent } from '../../engine/events.js';
import type { Round } from '../../engine/round.js';
import type { Portrait } from '../../hud/screens/gallery.js';
import { AdaptiveResolution } from '../../render/adaptive-resolution.js';
import { MASCOT_SIZE } from '../../render/boat.js';
import { fitField } from '../../render/field-layout.js';
import { Pictures } from '../../render/pictures.js';
import { portraitsFrom } from '../../render/portrait.js';
import { drawPoster } from '../../render/poster.js';
import { RoundRenderer } from '../../render/round-renderer.js';
import { contextOf, Scene } from '../../render/scene.js';
import type { GameState } from '../events.js';
import { LookReader } from '../look.js';
import type { Session, SessionListener } from '../session/session.js';
import type { Nodes } from '../view/nodes.js';
import type { VisibilityController } from './visibility-controller.js';

/** Of a longer roster, the rest load when they are first seen. */
const PRELOADED = 40;

/** Draws the round or the poster, and keeps bitmaps only for a game that has been seen. */
export class SceneController implements ReactiveController, SessionListener {
  /** Whether the browser refused a canvas. */
  failed = false;
  /** A new function whenever a picture arrives, so that lists that show one render again. */
  portrait: Portrait;
  #pictures: Pictures;
  #scene: Scene | undefined;
  #renderer: RoundRenderer | undefined;
  #gaugeDue = false;
  /** The rules that the canvas shows a still of, to spare drawing it again. */
  #still: unknown;
  readonly #look = new LookReader();
  readonly #resolution = new AdaptiveResolution();
  readonly #canvas: HTMLCanvasElement;
  readonly #host: ReactiveControllerHost;
  readonly #session: Session;
  readonly #visibility: VisibilityController;

  readonly #nodes: Nodes;

  constructor(host: ReactiveControllerHost, session: Session, visibility: VisibilityController, nodes: Nodes) {
    this.#nodes = nodes;
    this.#host = host;
    this.#session = session;
    this.#visibility = visibility;
    this.#pictures = this.#newPictures();
    this.portrait = portraitsFrom(this.#pictures);
    this.#canvas = session.setup.size.canvas;
    this.#canvas.addEventListener('contextlost', () => session.dispatch({ type: 'pause' }));
    this.#canvas.addEventListener('contextrestored', () => this.#forgetBitmaps());
    host.addController(this);
    session.addListener(this);
  }

  readonly toFieldX = (share: number): number => {
    const layout = this.#scene?.layout;
    return layout ? (share * layout.width - layout.left) / layout.scale : 0;
  };

  roundBegan(round: Round): void {
    this.#renderer = new RoundRenderer(round, this.#session.run);
    this.#pictures.forgetBroken();
    // Asking starts them loading, well before they swim in.
    for (const species of round.rules.roster.slice(0, PRELOADED)) this.#pictures.get(species);
  }

  stepped({ steps }: Round, events: readonly RoundEvent[]): void {
    // Moving the bar costs a style pass, so between events it moves at every third step.
    this.#gaugeDue ||= steps % 3 === 0 || events.length > 0;
    this.#renderer?.follow(events);
  }

  stateChanged(state: GameState): void {
    this.#still = undefined;
    if (state === 'ready') this.#renderer = undefined;
  }

  frameDue(alpha: number, frameMs: number): void {
    if (this.#resolution.note(frameMs)) this.#host.requestUpdate();
    // At a change of place the new scenery is about to be painted, and sprites for the old one would make that a long task.
    if (this.#scene?.look.scenery !== this.#session.place.scenery || this.#scene.prepare()) return;
    this.#renderer?.draw(this.#scene, alpha);
    if (this.#gaugeDue) this.#nodes.hud.value?.showGauge(this.#renderer?.gauge(this.#scene.layout));
    this.#gaugeDue = false;
  }

  hostDisconnected(): void {
    this.#canvas.width = this.#canvas.height = 0;
    this.#forgetBitmaps();
  }

  hostUpdated(): void {
    const { setup, rules, place, state } = this.#session;
    const density = this.#resolution.densityFor(setup.size.density);
    const width = Math.round(setup.size.width * density);
    const height = Math.round(setup.size.height * density);
    if (!this.#visibility.inView || !width || !height) return;
    this.#canvas.parentElement?.style.setProperty('--_hud-scale', `${rules.field.hudScale}`);
    const { theme, backdropSrc, mascotSrc } = setup.settings.values;
    const look = this.#look.read(this.#nodes.probe.value!, place, theme, setup.t, {
      backdrop: this.#pictures.get({ name: 'the backdrop', src: backdropSrc }),
      mascot: this.#pictures.get({ name: 'the mascot', src: mascotSrc, size: MASCOT_SIZE }),
    });
    const scene = this.#scene;
    if (scene?.look !== look || !scene.fits(rules.field, width, height)) {
      if (!scene && !this.#canDraw()) return;
      this.#scene = new Scene(this.#canvas, fitField(rules.field, width, height), look, this.#pictures);
      this.#still = undefined;
      // New scenery and new sprites together would be a long task.
      return this.#renderAgain();
    }
    if (scene.prepare()) return this.#renderAgain();
    if (state === 'playing' || this.#still === rules) return;
    this.#still = rules;
    if (this.#renderer) this.#renderer.draw(scene, 1);
    else drawPoster(scene, rules);
  }

  #canDraw(): boolean {
    // Not tried on the real canvas, which would turn black with nothing to show yet.
    const failed = !contextOf(document.createElement('canvas'));
    if (failed !== this.failed) this.#renderAgain();
    this.failed = failed;
    if (failed && this.#session.state === 'playing') this.#session.dispatch({ type: 'pause' });
    return !failed;
  }

  #newPictures(): Pictures {
    return new Pictures((broken) => {
      if (broken) this.#session.setup.settings.warn(`The src of ${broken.name} did not load as a picture.`);
      else this.#picturesChanged();
    });
  }

  #picturesChanged(): void {
    this.#still = undefined;
    this.portrait = portraitsFrom(this.#pictures);
    this.#host.requestUpdate();
  }

  #forgetBitmaps(): void {
    this.#scene = undefined;
    this.#pictures = this.#newPictures();
    this.#picturesChanged();
  }

  #renderAgain(): void {
    setTimeout(() => this.#host.requestUpdate());
  }
}
