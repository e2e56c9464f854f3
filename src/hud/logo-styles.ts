import { css } from 'lit';

/** The host's logo, on the start screen, in play and on the result. */
export const logoStyles = css`
  [name='logo']::slotted(*) {
    position: absolute;
    inset: 0.6em auto auto 0.6em;
    max-width: 20cqw;
    max-height: 10cqh;
    object-fit: contain;
  }
  .play [name='logo']::slotted(*) {
    inset: auto auto 0.5em 0.5em;
    max-height: 2.6em;
  }
  /* Between the thumbs, or over them where they leave no room. */
  .play:has(.pad) [name='logo']::slotted(*) {
    inset: auto 0 0.5em;
    margin: auto;
    z-index: 0;
  }
  .card [name='logo']::slotted(*) {
    position: static;
    flex: none;
    align-self: center;
    max-width: 10em;
    max-height: min(2.6em, 9cqh);
  }
  @container (aspect-ratio < 1) {
    [name='logo']::slotted(*) {
      inset: auto auto 0.6em 0.6em;
      max-width: 55cqw;
      max-height: 2.5em;
    }
    .play:has(.pad) [name='logo']::slotted(*) {
      bottom: 5.4em;
      max-width: 35cqw;
      max-height: 2em;
    }
    /* A prompt takes its place for a moment. */
    .play:has(.prompt) [name='logo'] {
      visibility: hidden;
    }
  }
`;
