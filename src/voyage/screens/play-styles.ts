import type { css as Css, CSSResult } from 'lit';

export const playStyles = (css: typeof Css): CSSResult => css`
  .play:has(.offer) .status,
  .play .route small {
    display: none;
  }
  .standing {
    position: absolute;
    inset: 0.5em auto auto 0.5em;
    max-width: calc(100% - 9.5em);
    padding: 0.25em 0.6em 0.5em;
    text-align: center;
    animation: pop 0.3s;
  }
  .standing p {
    margin-bottom: 0.15em;
    font-weight: 600;
  }
  .standing.missed b {
    color: var(--_danger);
  }
  .offer {
    position: absolute;
    inset: 55% 0 auto;
    display: flex;
    justify-content: center;
    gap: 0.3em;
    list-style: none;
  }
  .offer li {
    display: grid;
    justify-items: center;
    align-content: start;
    gap: 0.15em;
    width: min(31cqw - 0.3em, 55cqh);
    padding: 0.3em 0.3em 0.6em;
    text-align: center;
    overflow-wrap: anywhere;
    animation: pop 0.3s 0.7s backwards;
  }
  .offer canvas {
    width: 3em;
    height: 2em;
  }
  .offer small {
    font-size: max(0.8em, 12px);
    font-weight: 600;
  }
  .tide-title {
    position: absolute;
    inset: auto 0 0.6em;
    display: grid;
    width: fit-content;
    margin: auto;
    padding: 0.3em 1em 0.5em;
    text-align: center;
    animation: pop 0.3s;
  }
  .tide-title b {
    font-size: 1.5em;
    font-weight: 900;
  }
  /* The water round a bait has to be seen, so the power bar is only a bar and its words. */
  .sailing + * .sign.power {
    width: 4.6em;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    color: #fff;
  }
  .sailing + * .power p {
    width: max-content;
    max-width: 7em;
    margin: 0 0 0.1em 50%;
    padding: 0.1em 0.3em 0.15em;
    border-radius: 0.5em;
    background: var(--_ink);
    font-size: 0.9em;
    translate: -50%;
  }
  .sailing + * .power.losing p {
    background: #b81d2b;
  }
  /* Advice to go deeper would contradict the alarm. */
  .sailing + :has(.losing) + fishing-time-prompt {
    visibility: hidden;
  }
  .sailing + * .power::before {
    display: none;
  }
  .sailing + * .power .meter {
    height: 0.7em;
  }
  /* Advice goes where news does, clear of the deep water. */
  @container (width >= 640px) {
    .play .sailing ~ fishing-time-prompt {
      inset: 0.5em 9em auto calc(50% + 3.5em);
      font-size: 1em;
    }
    .sailing ~ * .prompt {
      padding-inline: 0.4em;
      font-size: clamp(12px, 1.7cqw, 1em);
    }
  }
  @container (width < 640px) {
    .standing p span {
      display: none;
    }
    .tide-title {
      bottom: 8em;
    }
  }
  @container (aspect-ratio < 1) {
    .offer {
      top: 38%;
    }
    .standing .route i {
      font-size: 0.5em;
    }
  }
`;
