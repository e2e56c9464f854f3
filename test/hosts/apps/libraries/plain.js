export const GAME = '<fishing-time seed="a" duration="12" profile="desktop"></fishing-time>';
export const CLOSE = '<button id="close">Close</button>';

/** Fills the page, and returns the outermost element once the game has drawn, as when a visitor opens a dialog. */
export async function show(markup) {
  const main = document.querySelector('main');
  main.innerHTML = markup;
  await window.settle();
  return main.firstElementChild;
}
