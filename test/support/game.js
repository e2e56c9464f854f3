import { executeServerCommand, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { clock, settle, waitFor } from './clock.js';
import './overdraw.js';
import '../../dist/fishing-time.js';

export { clock, settle, waitFor };

const EVENTS = ['catch', 'escape', 'score', 'gameover', 'statechange'];
const page = document.body.appendChild(document.createElement('div'));
const realWarn = console.warn;
export const warnings = [];
/** Its driver cannot emulate media, and with no sound card it never starts an AudioContext. */
export const inFirefox = navigator.userAgent.includes('Firefox');
document.body.style.margin = 0;

before(() => setViewport({ width: 1280, height: 800 }));
beforeEach(() => {
  // The daily sea must be the same whenever the tests run.
  Date.now = () => Date.parse('2027-01-02');
  localStorage.clear();
  warnings.length = 0;
  console.warn = (message) => warnings.push(message);
});
afterEach(() => {
  page.replaceChildren();
  console.warn = realWarn;
  scrollTo(0, 0);
});

/** Puts markup on the page and returns its first game. */
export async function mountHtml(html) {
  page.innerHTML = html;
  await settle();
  return page.querySelector('fishing-time');
}

export function mount(attributes = '', width = 800, children = '') {
  return mountHtml(`<div style="width:${width}px"><fishing-time ${attributes}>${children}</fishing-time></div>`);
}

/** Attributes for a sea whose only catch lies so wide under the boat that no cast misses it. */
export function sureCatch(fields) {
  const whale = { name: 'Whale', emoji: '🐋', points: 100, size: [600, 60], speed: 1, cap: 1, lanes: 'middle' };
  return `roster="none" species='${JSON.stringify([{ ...whale, ...fields }])}'`;
}

/** Starts a round. The first frame only sets the clock, so after it each 1/60 s is one step. */
export async function begin(game) {
  game.start();
  clock.frame();
  await settle();
  return game;
}

/** The events that reach `target` from now on, as `{ type, ...detail }`. */
export function listen(target, types = EVENTS) {
  const heard = [];
  for (const type of types) target.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
  return heard;
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const textOf = (game, selector = '.stage') => find(game, selector)?.textContent.replace(/\s+/g, ' ').trim();

const nameOf = (control) =>
  (control?.ariaLabel ?? control?.closest('label')?.textContent ?? control?.textContent)?.trim();

export function button(game, name) {
  return [...game.shadowRoot.querySelectorAll('button, [role=button], input')].find((each) => nameOf(each) === name);
}

export const focusedName = (game) => nameOf(game.shadowRoot.activeElement);

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(game, name) {
  // A card grows into place.
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  button(game, name).scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(button(game, name)) });
  await settle();
}

// Firefox's driver knows the space bar only by its character.
export const press = (key) => sendKeys({ press: key === 'Space' ? ' ' : key });
export const touch = (type, finger, [x, y] = []) => executeServerCommand('touch', { type, finger, x, y });

/** The browser makes a tap into a click a little later, so this waits for that, unless the game took the touch. */
export async function tap(position, finger = 'tap') {
  const heard = {};
  const listening = new AbortController();
  for (const type of ['touchend', 'click'])
    addEventListener(type, (event) => (heard[type] = event), { capture: true, signal: listening.signal });
  await touch('down', finger, position);
  await touch('up', finger);
  for (let tries = 10; tries && !heard.click && !heard.touchend?.defaultPrevented; tries--) await settle();
  listening.abort();
}

/** A key press made in the page, for tests that need hundreds and are not about the keyboard. */
export function fakePress(game, code = 'Space') {
  for (const type of ['keydown', 'keyup']) {
    find(game, '.stage').dispatchEvent(
      new KeyboardEvent(type, { code, bubbles: true, composed: true, cancelable: true }),
    );
  }
}

/** Presses six times a second until `done`, or until the round stops. */
export function mash(game, done = () => false) {
  while (game.state === 'playing' && !done()) {
    fakePress(game);
    clock.steps(10);
  }
}

/** A digest of what the canvas shows. */
export const picture = (game) => find(game, 'canvas').toDataURL();
