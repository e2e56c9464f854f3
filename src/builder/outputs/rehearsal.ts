// Brings the preview to a result screen by playing a rigged round at speed, so that the screen is the game's own.
import { isInRoster } from '../../config/roster-reader.js';
import { fishOf, placeNamed } from '../../integrations/shared/fish.js';
import type { Fields } from '../design/design.js';
import { readStars } from '../design/stars.js';

type FishingTime = HTMLElementTagNameMap['fishing-time'];
type Frame = Window & typeof globalThis;

/** Just under the gap that the game takes for a stall. */
const FRAME_MS = 240;
const MOST_FRAMES = 400;
const EASY_CATCH = { strength: 0, rarity: 'common', cooldown: 0, cap: 9, size: 150, lanes: 'all', speed: 200 };

/** Runs the animation frames of a round one after another, without waiting for the display. */
function playAtOnce(frame: Frame, game: FishingTime, everyFrame?: () => void): void {
  const [request, cancel] = [frame.requestAnimationFrame.bind(frame), frame.cancelAnimationFrame.bind(frame)];
  const waiting = new Map<number, FrameRequestCallback>();
  frame.requestAnimationFrame = (callback) => {
    const id = request(callback);
    waiting.set(id, callback);
    return id;
  };
  frame.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  game.start();
  for (let count = 0; game.state === 'playing' && count < MOST_FRAMES; count++) {
    everyFrame?.();
    for (const [id, callback] of [...waiting]) {
      frame.cancelAnimationFrame(id);
      callback(count * FRAME_MS);
    }
  }
  Object.assign(frame, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
}

function pressSpace(frame: Frame, game: FishingTime): void {
  const key = { key: ' ', code: 'Space', bubbles: true, composed: true };
  const stage = game.shadowRoot!.querySelector('.stage')!;
  for (const type of ['keydown', 'keyup']) stage.dispatchEvent(new frame.KeyboardEvent(type, key));
}

/** The catch of a game with no products. It must be of this place, or the game would draw a parcel. */
function builtInCatch({ place, roster }: FishingTime): Fields {
  const fish = fishOf(placeNamed(place));
  const { id } = fish.find((each) => isInRoster(roster, each.id)) ?? fish[0]!;
  return { species: id, walks: 'false', schools: 'false' };
}

/** Shows a loss for no stars, or else a win. The next round has the design's own rules again. */
export function rehearse(frame: Frame, stars: number): void {
  const game = frame.document.querySelector('fishing-time')!;
  const hasFocus = frame.document.hasFocus.bind(frame.document);
  // The game plays only in a focused frame, and would take the focus from the field that is being typed in.
  const { prototype } = frame.HTMLElement;
  const focus = Reflect.get(prototype, 'focus');
  prototype.focus = function (options) {
    if (hasFocus()) focus.call(this, options);
  };
  frame.document.hasFocus = () => true;

  const { duration, endOnWin, roster, species, seed, winScore } = game;
  const tags = [...game.querySelectorAll('fishing-species, fishing-deep-sea')];
  const first = (species[0] ?? tags.find((tag) => tag.hasAttribute('name'))) as Element | Fields | undefined;
  const field = (name: string): string | null | undefined =>
    first instanceof frame.Element ? first.getAttribute(name) : first?.[name];
  const looks = first ? { name: field('name'), src: field('src'), emoji: field('emoji') } : builtInCatch(game);
  const points = readStars(winScore, game.stars).scores[stars - 1] ?? 0;
  const prize = { ...looks, ...EASY_CATCH, points: Math.min(points, 1_000_000) };

  for (const tag of tags) tag.remove();
  const rigged = stars ? { duration: 90, endOnWin: true } : { duration: 5 };
  Object.assign(game, { roster: 'none', species: [prize], seed: 'rehearsal', ...rigged });
  playAtOnce(frame, game, stars ? () => pressSpace(frame, game) : undefined);
  Object.assign(game, { duration, endOnWin, roster, species, seed });
  game.append(...tags);
  frame.document.hasFocus = hasFocus;
}
