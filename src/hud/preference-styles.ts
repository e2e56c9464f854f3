import { css } from 'lit';

/** What the player's system asks for. These come last, so that they win. */
export const preferenceStyles = css`
  @media (prefers-reduced-motion) {
    .stage *,
    .stage ::before {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .stage .meter i {
      background: Highlight;
      forced-color-adjust: none;
    }
    .stage .note {
      background: Canvas;
    }
    .stage :is(.held, .urgent, .hazard) {
      outline: 3px dashed;
    }
  }
`;
