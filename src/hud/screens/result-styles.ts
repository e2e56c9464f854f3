import { css } from 'lit';

export const resultStyles = css`
  .card.win {
    --_ribbon: #0b7a4b;
  }
  .card.lose {
    --_ribbon: #a8283a;
  }
  fishing-time-result:has(.win) {
    background: none;
  }
  fishing-time-result:has(.win)::after {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(at 50% 62%, #ffe98aaa 0 10deg, #fff0 0 20deg);
    -webkit-mask-image: linear-gradient(#0000 22%, #000 45%);
    mask-image: linear-gradient(#0000 22%, #000 45%);
  }
  /* Leaves the fisher in sight, if there is room. */
  fishing-time-result::before {
    content: '';
    flex: 0 1 24cqh;
  }
  fishing-time-result .card {
    z-index: 1;
    flex: none;
  }
  .stars {
    gap: 0;
  }
  .stars .icon {
    stroke-width: 1.6;
    font-size: 1.7em;
  }
  .stars .won .icon {
    fill: var(--_accent);
    animation: pop 0.6s;
  }
  .summary {
    white-space: pre-line;
    user-select: all;
    -webkit-user-select: all;
  }
  .notes {
    gap: 0 1.2em;
  }
  .notes p + p {
    font-weight: 500;
  }
  .total {
    font-size: 2.6em;
    font-weight: 900;
    line-height: 1;
  }
  .badge {
    padding: 0.2em 0.6em 0.35em;
    background: var(--_accent);
    color: var(--_on-accent);
    rotate: -5deg;
    animation: pop 0.4s 0.4s backwards;
  }
  fishing-time-result .gallery li {
    display: grid;
    grid-template-columns: auto auto;
    justify-items: end;
    min-width: 0;
    padding: 0.1em 0.4em 0.1em 0;
    line-height: 1;
  }
  fishing-time-result .gallery span {
    font-size: max(0.75em, 11px);
    font-weight: 500;
  }
  fishing-time-result .gallery canvas {
    grid-row: span 2;
    width: 3.3em;
    height: 2.2em;
  }
  fishing-time-result .gallery small {
    position: absolute;
    clip-path: inset(50%);
  }
  .actions {
    position: sticky;
    bottom: 0;
    gap: 0.8em;
    transition: opacity 0.3s;
  }
  .actions[inert] {
    opacity: 0.35;
  }
`;
