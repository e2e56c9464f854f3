import type { LitElement, ReactiveController } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import { channelsOf, luminance } from '../css-colour.js';
import { refuseRecolouring } from '../recolouring.js';
import type { Session } from '../session/session.js';

const READABLE_CONTRAST = 4.5;
/** White reads on a luminance below the first, the ink of the drawings above the second, and only black between. */
const TONE_EDGES = [0.18, 0.26] as const;
/** The luminance of the backings that slotted content can be given. */
const BACKINGS = { dark: 0.017, light: 1 };

const USUAL_PANEL = 0.92;

const hasText = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim());

/** Keeps text readable on the host's colours, and slotted text readable in the page's. */
export class ContrastController implements ReactiveController {
  /** The panel and accent that the tones were last chosen for. */
  #colours = '';
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #probe: Ref<HTMLElement>;
  readonly #stage: Ref<HTMLElement>;

  constructor(host: LitElement, session: Session, probe: Ref<HTMLElement>, stage: Ref<HTMLElement>) {
    this.#host = host;
    this.#session = session;
    this.#probe = probe;
    this.#stage = stage;
    host.addController(this);
  }

  hostUpdated(): void {
    const [probe, stage] = [this.#probe.value, this.#stage.value];
    if (!probe || !stage || !this.#session.setup.size.width) return;
    // A screen's slots come after this update. The same listener is added only once.
    stage.addEventListener('slotchange', this.#backSlots);
    refuseRecolouring(this.#host, probe);
    const { outlineColor, borderLeftColor } = getComputedStyle(probe);
    const colours = outlineColor + borderLeftColor;
    if (colours !== this.#colours) {
      stage.dataset.panel = this.#toneOf(outlineColor);
      stage.dataset.accent = this.#toneOf(borderLeftColor);
    }
    this.#colours = colours;
    this.#backSlots();
  }

  #luminance(colour: string): number | undefined {
    const channels = channelsOf(colour, this.#probe.value!);
    return channels && luminance(channels);
  }

  #toneOf(colour: string): string {
    const light = this.#luminance(colour) ?? 1;
    if (light < TONE_EDGES[0]) return 'dark';
    return light < TONE_EDGES[1] ? 'middling' : 'light';
  }

  /** The page's colours for its own text and links are not ours to change, but what lies behind them is. */
  readonly #backSlots = (): void => {
    for (const slot of this.#stage.value?.querySelectorAll('slot') ?? []) {
      const texts = slot.assignedElements().flatMap((element) => this.#bareTexts(element));
      if (!texts.length) continue;
      const panel = this.#luminance(getComputedStyle(this.#probe.value!).outlineColor) ?? USUAL_PANEL;
      const scores = Object.entries({ none: panel, ...BACKINGS }).map(([backing, behind]) => {
        slot.dataset.backing = backing;
        const contrasts = texts.map(
          (text) => ((this.#luminance(getComputedStyle(text).color) ?? 0) + 0.05) / (behind + 0.05),
        );
        return { backing, worst: Math.min(READABLE_CONTRAST, ...contrasts.map((ratio) => Math.max(ratio, 1 / ratio))) };
      });
      slot.dataset.backing = scores.reduce((best, each) => (each.worst > best.worst ? each : best)).backing;
    }
  };

  /** The elements in a slotted one whose text has no background of the page's behind it. */
  #bareTexts(element: Element, top = true): Element[] {
    if (!top && this.#luminance(getComputedStyle(element).backgroundColor) !== undefined) return [];
    return [
      ...(hasText(element) ? [element] : []),
      ...[...element.children].flatMap((child) => this.#bareTexts(child, false)),
    ];
  }
}
