import { DEEP_SEA } from './index.js';

/** Adds the deep-sea species to the game that it is inside, through that game's `species` property. */
class FishingDeepSea extends HTMLElement {
  #game: HTMLElementTagNameMap['fishing-time'] | null = null;

  connectedCallback(): void {
    this.#game = this.closest('fishing-time');
    void this.#apply();
  }

  disconnectedCallback(): void {
    void this.#apply();
  }

  async #apply(): Promise<void> {
    await customElements.whenDefined('fishing-time');
    const game = this.#game;
    // By then it has taken up any species that the page gave it before it was defined.
    await game?.updateComplete;
    if (!game) return;
    const others = game.species.filter((definition) => !DEEP_SEA.includes(definition));
    // First, so that the page's own definitions win.
    game.species = game.querySelector('fishing-deep-sea') ? [...DEEP_SEA, ...others] : others;
  }
}

if (!customElements.get('fishing-deep-sea')) customElements.define('fishing-deep-sea', FishingDeepSea);
