import { FIELDS } from '../../dist/lib/engine/index.js';
import { Store } from '../../dist/lib/records/store.js';
import { Voyage } from '../../dist/lib/voyage/index.js';
import { savedRuns, saveRun } from '../../dist/lib/voyage/records/saves.js';
import { newLog, Voyage as LoggedVoyage } from '../../dist/lib/voyage/rules/voyage.js';
import '../../dist/voyage.js';
import { helm } from '../bots/sail.js';
import { expertSailor } from '../bots/sailors.js';
import { clock, find, mount, settle } from '../support/game.js';
import { fakeHands } from '../support/mirror.js';

export const TAG = '<fishing-voyage></fishing-voyage>';
export const NEWS = ['catch', 'escape', 'score', 'gameover', 'voyageover'];
export const KEY = 'fishing-time:default';

export const mountVoyage = (attributes = '', width = 700, children = '') => mount(attributes, width, TAG + children);
export const stored = () => JSON.parse(localStorage.getItem(KEY));
export const saves = () => savedRuns(new Store('default'));

/** Clicks the button whose text begins so, and lets the first frame set the clock. */
export async function choose(game, text) {
  const buttons = [...game.shadowRoot.querySelectorAll('button')];
  buttons.find((each) => each.textContent.trim().startsWith(text)).click();
  await game.updateComplete;
  clock.frame();
  await settle();
}

export async function setSail(game, text = 'Set sail') {
  await choose(game, 'Voyage');
  await choose(game, text);
  return game;
}

/** Saves a voyage that has fished tides with these stars, and returns the engine's copy of it. */
export function saveAt(stars, { atCrates = false, id = 1, seed = 'saved', field = FIELDS.desktop.id, ...more } = {}) {
  const route = stars.map((each) => ({ score: 1000, stars: each }));
  const log = { ...newLog(seed), route, found: Array(stars.length - atCrates).fill('line'), ...more };
  saveRun(new Store('default'), { id, seed, field, log });
  return new LoggedVoyage(new Voyage({ seed, field }).chart, log);
}

/** A new game on the same storage, as after a reload, which goes on with the saved voyage. */
export async function resume(...how) {
  const game = await mountVoyage(...how);
  find(game, '.modes [data-command=start]:not([data-primary])').click();
  clock.frame();
  await settle();
  return game;
}

/** Lets this many steps pass in as few frames as possible. */
export async function pass(steps) {
  clock.steps(steps);
  await settle();
}

/**
 * Lets a bot play the engine's voyage until `done`, by default to the end of the leg, and makes each of its moves
 * on a game. Returns the events that the page should have heard.
 */
export async function follow(game, voyage, { hands = fakeHands(game), decide, done } = {}) {
  const { leg } = voyage;
  decide ??= helm(voyage, expertSailor());
  const expected = [];
  let [steer, owed] = [0, 0];
  for (let events = []; voyage.leg === leg && !voyage.over && !done?.(events); owed++) {
    const input = decide();
    if (input.press || input.steer !== steer) {
      clock.steps(owed);
      owed = 0;
      if (input.steer !== steer) await hands.steer(input.steer, steer);
      if (input.press) await hands.press();
      steer = input.steer;
    }
    events = voyage.step(input);
    expected.push(...events.filter(({ type }) => NEWS.includes(type)));
  }
  await pass(owed);
  if (steer) await hands.steer(0, steer);
  return expected;
}

export const landsChain = (events) => events.some(({ type, links }) => type === 'voyage.landed' && links.length > 1);
