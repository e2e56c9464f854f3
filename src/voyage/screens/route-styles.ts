import type { css as Css, CSSResult } from 'lit';

export const routeStyles = (css: typeof Css): CSSResult => css`
  .route {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
  }
  .route div {
    display: grid;
    justify-items: center;
    align-content: start;
  }
  .route span {
    display: flex;
    gap: 0.12em;
    padding: 0.18em;
    border-radius: 1em;
    background: #16a5e0;
  }
  .route .kelp span {
    background: #1f9a62;
  }
  .route .ice span {
    background: #8fc4ea;
  }
  .route .abyss span {
    background: #1d2140;
  }
  .route i {
    width: 1.35em;
    height: 1.35em;
    border: 0.12em solid #fff;
    border-radius: 50%;
    color: #1d2140;
    font-size: 0.75em;
    font-style: normal;
    line-height: 1.1;
  }
  .route small {
    font-size: max(0.65em, 11px);
  }
  .route .cleared {
    background: #ffc933;
  }
  .route .missed {
    background: #b81d2b;
    color: #fff;
  }
  .play .route .next {
    background: #fff;
  }
`;
