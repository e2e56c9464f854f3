const PIECES = '.score, .clock, .button, .pad .sign, .prompt, .note, .title, .card, .card > h2, .card > p, .total';

const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const label = (element) => element.ariaLabel ?? (element.textContent.trim().slice(0, 30) || element.className);

/** What overlaps, sticks out, has text that does not fit, or has text under 11 px, on the topmost screen. */
export function layoutFaults(game) {
  const root = game.shadowRoot;
  for (const animation of root.getAnimations()) animation.finish();
  const frame = game.getBoundingClientRect();
  const covered = (element) => root.querySelector('.screen') && element.closest('.status');
  const pieces = [...root.querySelectorAll(PIECES)].filter(
    (element) => !covered(element) && !element.closest('.scroll'),
  );
  const faults = [];
  pieces.forEach((piece, i) => {
    const box = piece.getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) {
      faults.push(`${label(piece)} sticks out`);
    }
    if (piece.scrollWidth > piece.clientWidth + 1 && !piece.matches('.title'))
      faults.push(`${label(piece)} is too narrow`);
    for (const other of pieces.slice(i + 1)) {
      if (!piece.contains(other) && overlap(box, other.getBoundingClientRect()))
        faults.push(`${label(piece)} overlaps ${label(other)}`);
    }
  });
  for (const element of root.querySelectorAll('p, small, span, button, b, label')) {
    if (parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`${label(element)} is tiny`);
  }
  return faults;
}
