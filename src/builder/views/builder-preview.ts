import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Game } from '../design/game.js';
import { previewOf, type Format } from '../outputs/outputs.js';
import { rehearse } from '../outputs/rehearsal.js';
import { acceptDrops } from './file-events.js';
import { choice } from './form.js';

/** A pause in the typing, since each new preview starts the game afresh. */
const DELAY_MS = 450;
const SIZES = { desktop: [1024, 576], phone: [360, 576] } as const;
const STARS = { lose: 0, win: 1, 'win-2': 2, 'win-3': 3 };

type Screen = 'start' | keyof typeof STARS;

/**
 * An output as it will run: in a frame of its own, which the builder's CSS does not reach.
 * @element builder-preview
 */
export class BuilderPreview extends LitElement {
  static override properties = { game: {}, format: {}, held: {}, takeDrop: {}, device: {}, screen: {}, page: {} };
  declare game: Game;
  declare format: Format;
  /** While this is true, it goes on showing the game that it has. */
  declare held: boolean;
  /** Is given the files that are dropped on the frame, whose events do not reach the builder. */
  declare takeDrop: (files: File[]) => void;
  declare device: keyof typeof SIZES;
  declare screen: Screen;
  declare page: string;
  #timer = 0;
  readonly #resizes = new ResizeObserver(() => this.#fit());

  constructor() {
    super();
    this.device = innerWidth < 640 ? 'phone' : 'desktop';
    this.screen = 'start';
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.held || !['game', 'format', 'held'].some((name) => changed.has(name))) return;
    const show = (): void => void (this.page = previewOf(this.format, this.game));
    clearTimeout(this.#timer);
    if (this.page) this.#timer = setTimeout(show, DELAY_MS);
    else show();
  }

  protected override firstUpdated(): void {
    this.#resizes.observe(this.querySelector('.window')!);
  }

  protected override updated(): void {
    this.#fit();
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.querySelector('.window')!;
    const [width, height] = SIZES[this.device];
    this.style.setProperty('--scale', `${Math.min(1, clientWidth / width, clientHeight / height)}`);
  }

  readonly #loaded = ({ target }: Event): void => {
    const frame = (target as HTMLIFrameElement).contentWindow as Window & typeof globalThis;
    // Following a prize's link here would leave the builder.
    for (const link of frame.document.links) link.target = '_blank';
    acceptDrops(frame, this.takeDrop);
    if (this.screen !== 'start') rehearse(frame, STARS[this.screen]);
  };

  protected override render(): TemplateResult {
    const { page, device, screen } = this;
    const [width, height] = SIZES[device];
    const offered = (tier: Screen): boolean => screen === tier || tier in this.game.content;
    const tiers = { ...(offered('win-2') && { 'win-2': '2 stars' }), ...(offered('win-3') && { 'win-3': '3 stars' }) };
    const screens = { start: 'Start', win: 'Win', ...tiers, lose: 'Lose' };
    // A new frame each time, because loading a page into an old one would add a step to Back.
    const frame = html`<iframe
      title="Your game"
      width=${width}
      height=${height}
      .srcdoc=${page}
      @load=${this.#loaded}
    ></iframe>`;
    return html`<div class="row">
        ${choice<Screen>('screen', 'Screen', screens, screen, (chosen) => (this.screen = chosen))}
        ${choice('device', 'Size', { desktop: 'Computer', phone: 'Phone' }, device, (chosen) => (this.device = chosen))}
      </div>
      <div class="window ${device}">${keyed(device + screen + page, frame)}</div>`;
  }
}

customElements.define('builder-preview', BuilderPreview);

declare global {
  interface HTMLElementTagNameMap {
    'builder-preview': BuilderPreview;
  }
}
