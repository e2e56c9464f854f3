import { css } from 'lit';

export const startStyles = css`
  fishing-time-start.screen {
    padding: 0;
    overflow: auto;
    background: none;
  }
  .title {
    flex: none;
    width: min(50cqw, 95cqh);
    margin: 3cqh 0 0 15cqw;
    color: var(--_accent);
    font-size: 2.6em;
    font-weight: 900;
    line-height: 1;
    /* Not a text stroke, which Chrome before 123 paints over the letters. */
    filter: drop-shadow(0.05em 0.05em var(--_ink)) drop-shadow(-0.05em 0.05em var(--_ink))
      drop-shadow(0 -0.09em var(--_ink));
  }
  .title:has(svg) {
    filter: none;
  }
  .invitation {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    margin: auto;
    padding: 0.6em 0.6em 3cqh;
  }
  .invitation [data-primary] {
    font-size: 1.9em;
  }
  [name='intro']::slotted(*) {
    max-width: min(26em, 100%);
    padding: 0.4em 0.8em;
    border-radius: var(--_radius);
    background: var(--_panel);
  }
  .invitation .row .button {
    font-size: max(0.85em, 12px);
  }
  .note {
    padding: 0.45em 0.9em;
    border-radius: var(--_radius);
    background: #10214fe6;
    color: #fff;
  }
  .legend {
    display: grid;
    gap: 0.35em;
    font-size: max(0.8em, 12px);
  }
  .legend .row {
    gap: 0.3em;
  }
  kbd {
    display: flex;
    padding: 0.15em 0.35em;
    border-radius: 0.35em;
    background: #fff6df;
    box-shadow: 0 0.15em #b9a06b;
    color: var(--_ink);
    font: inherit;
  }
  .legend span:not(:last-child) {
    margin-right: 0.6em;
  }
  @container (aspect-ratio < 1) {
    .title {
      width: 88cqw;
      margin: 0;
    }
    fishing-time-start ~ fishing-time-toolbar {
      inset: auto 0.5em 0.5em auto;
    }
    .invitation {
      padding-bottom: 3.3em;
    }
    /* Leaves the boat in sight, if there is room. */
    fishing-time-start::before {
      content: '';
      flex: 0 1 26cqh;
    }
  }
  @container (width < 440px) {
    .invitation .row .button .icon {
      display: none;
    }
  }
  @container (height < 290px) {
    .invitation {
      gap: 0.35em;
      padding: 0.2em;
      font-size: 12px;
    }
    .invitation [data-primary] {
      font-size: 1.4em;
    }
  }
`;
