import { css } from 'lit';

// Private custom properties begin with an underscore, out of the way of any that the page sets or registers.

/** The look that every piece of the HUD shares: cream enamel signs with the drawings' outline. */
export const sharedStyles = css`
  .stage {
    --_ink: #1d2140;
    --_panel: var(--fishing-time-panel, #fff6df);
    --_accent: var(--fishing-time-accent, #ffc933);
    --_text: var(--fishing-time-text, #1d2140);
    --_on-accent: #1d2140;
    --_danger: #b3162a;
    --_tile: #4fc0ff38;
    --_radius: var(--fishing-time-radius, 1em);
    --_edge: 0.16em solid var(--_ink);
    color: var(--_text);
    font-weight: 800;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  /* So that any colour a host picks can be read. */
  .stage[data-panel='dark'] {
    --_text: var(--fishing-time-text, #fff);
    --_danger: #ffb3a7;
  }
  .stage[data-panel='middling'] {
    --_text: var(--fishing-time-text, #000);
    --_danger: #000;
  }
  .stage[data-accent='dark'] {
    --_on-accent: #fff;
  }
  .stage[data-accent='middling'] {
    --_on-accent: #000;
  }
  .stage * {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
  }
  /* Right-to-left messages read from the right, while the game's left stays left. */
  p,
  h2,
  h3,
  small,
  span,
  .button {
    unicode-bidi: plaintext;
  }
  .sign,
  .button {
    border: var(--_edge);
    border-radius: var(--_radius);
    background: var(--_panel);
    box-shadow:
      inset 0 -0.2em #7a3d0026,
      inset 0 0.14em #fff9,
      0 0.18em #1d214059;
  }
  .button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.5em;
    margin: 0;
    padding: 0.2em 0.85em 0.35em;
    color: inherit;
    font: inherit;
    cursor: pointer;
    pointer-events: auto;
  }
  .button:hover {
    background-image: linear-gradient(#fff5, #fff0);
  }
  .button:active {
    translate: 0 0.12em;
  }
  [data-primary] {
    min-height: 2.15em;
    padding-inline: 1.1em;
    border-width: 0.13em;
    background: linear-gradient(#fff6, #fff0 60%) var(--_accent);
    color: var(--_on-accent);
    font-size: 1.5em;
    font-weight: 900;
  }
  :focus-visible {
    outline: 3px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 7px var(--_ink);
  }
  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row,
  .modes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.55em;
  }
  .meter {
    height: 0.8em;
    overflow: hidden;
    border: 0.12em solid var(--_ink);
    border-radius: 1em;
    background: #39406b;
  }
  .meter i {
    display: block;
    height: 100%;
    background: linear-gradient(#fff7, #fff0 60%) var(--_fill, var(--_accent));
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .loss {
    color: var(--_danger);
  }
  slot {
    font-weight: 400;
    user-select: text;
    -webkit-user-select: text;
  }
  ::slotted(*) {
    box-sizing: border-box;
    max-width: 100%;
    margin: 0;
  }
  /* The colour scheme decides the colour of a plain link. */
  [data-panel='dark'] slot {
    color-scheme: dark;
  }
  .stage slot[data-backing='dark'] {
    --_backing: #1d2140;
    color: #fff;
    color-scheme: dark;
  }
  .stage slot[data-backing='light'] {
    --_backing: #fff;
    color: #1d2140;
    color-scheme: light;
  }
  .stage slot:is([data-backing='dark'], [data-backing='light'])::slotted(*) {
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_backing);
    box-shadow: 0 0 0 0.3em var(--_backing);
  }
  @keyframes pop {
    from {
      scale: 0.6;
      opacity: 0;
    }
    65% {
      scale: 1.06;
      opacity: 1;
    }
  }
`;
