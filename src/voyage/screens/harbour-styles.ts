import type { css as Css, CSSResult } from 'lit';

export const harbourStyles = (css: typeof Css): CSSResult => css`
  .modes [data-command='voyage.title'] {
    background: linear-gradient(#fff4, #fff0 60%) #0b6e8a;
    color: #fff;
    font-size: 1.45em;
    font-weight: 900;
  }
  .harbour {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
    padding: 0.5em;
  }
  .harbour .button {
    max-width: 100%;
    white-space: normal;
  }
  .harbour > p {
    font-weight: 600;
  }
  .harbour .button:not([data-primary]) canvas {
    width: 2.4em;
    height: 1.6em;
    margin: 0 -0.4em;
  }
  .harbour li {
    flex: 1 0 7em;
    gap: 0.2em;
    max-width: none;
  }
  .harbour li .button {
    padding-inline: 0.4em;
    font-size: max(0.68em, 11px);
  }
  .card:has(.harbour) [data-command='back'] {
    background: var(--_panel);
    color: inherit;
    font-size: 0.9em;
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.2em;
  }
  .example span {
    display: flex;
    align-items: center;
  }
  .example span + span::before {
    content: '›';
  }
  .example canvas {
    width: 3em;
    height: 2em;
  }
  .example b {
    font-size: 1.2em;
    font-weight: 900;
  }
  /* Room for the Voyage and Continue buttons. */
  @container (width < 300px) {
    .invitation .legend {
      display: none;
    }
    .modes [data-command='voyage.title'] {
      font-size: 1em;
    }
  }
`;
