import { css } from 'lit';

/**
 * The page may restyle the host as it likes, so all that matters is on the frame inside it. The spacer gives the
 * frame a height when the page gives none, and the stage fills whichever it has.
 */
export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    max-width: 100%;
    /* Not stretched by a taller neighbour in a flex or grid row, and not spilling out of a parent with a height. */
    height: fit-content;
    min-height: 0;
    max-height: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    position: relative;
    display: block;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    overflow: hidden;
    overflow: clip;
    container-type: inline-size;
    contain-intrinsic-inline-size: 640px;
    isolation: isolate;
    border-radius: inherit;
    /* One flat colour takes no memory under the canvas, as a gradient would. */
    background: #129fdb;
    direction: ltr;
    font-family: var(
      --fishing-time-font,
      ui-rounded,
      'Arial Rounded MT Bold',
      Nunito,
      'Segoe UI',
      system-ui,
      sans-serif
    );
    color-scheme: only light;
    -webkit-text-size-adjust: 100%;
    visibility: inherit;
    pointer-events: inherit;
  }
  .spacer {
    width: 100%;
    max-height: 100svh;
    aspect-ratio: 16 / 9;
    /* It is also the probe for the host's colours. A change to one starts a transition, whose end is heard. */
    color: #0000;
    border-top-color: var(--fishing-time-sky);
    border-right-color: var(--fishing-time-water);
    border-bottom-color: var(--fishing-time-boat);
    border-left-color: var(--fishing-time-accent);
    outline-color: var(--fishing-time-panel, #0000);
    transition:
      border-color 1ms,
      outline-color 1ms;
    forced-color-adjust: none;
  }
  @container (width < 520px) {
    .spacer {
      aspect-ratio: 5 / 8;
    }
  }
  .viewport,
  .stage,
  .stage > canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .viewport {
    container-type: size;
    /* A game that is far off screen then adds nothing to the frames of one that is being played. */
    content-visibility: auto;
  }
  .stage,
  .stage:focus-visible {
    outline: none;
    box-shadow: none;
    font-size: clamp(14px, min(1.05cqw + 1.05cqh, 3.6cqmin) * var(--_hud-scale, 1), 60px);
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: #0000;
  }
  /* The ring is two flat layers behind a clipped canvas. Over it, the ring would be blended in at every frame. */
  .stage:focus-visible::before,
  .stage:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--_ink);
    forced-color-adjust: none;
    will-change: transform;
  }
  .stage:focus-visible::after {
    inset: 2px;
    background: #fff;
  }
  .stage:focus-visible > canvas {
    clip-path: inset(4px);
  }
`;
