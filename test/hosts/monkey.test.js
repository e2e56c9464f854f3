import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRandom } from '../bots/play.js';
import { advance, settle } from './support/browser.js';
import { usePages } from './support/pages.js';

const { visit } = usePages();
const MOVES = 700;
const KEYS = ['Space', 'Space', 'ArrowLeft', 'ArrowRight', 'KeyP', 'Escape', 'Tab', 'Enter', 'Meta', 'KeyA'];
const VALUES = {
  duration: ['5', '8s', '0:06', 'soon'],
  'win-score': ['5', '1,000', '-1'],
  profile: ['mobile', 'desktop', ''],
  seed: ['a', 'daily', ''],
  'end-on-win': ['', 'false'],
  muted: ['', 'false'],
  storage: ['off', 'one', ''],
  theme: ['night', 'sunset', 'x'],
  roster: ['clown-fish jellyfish', 'none', 'classic'],
  lang: ['de', 'ja', 'x y'],
};

/** Runs in the page: checks each game's events against its state, and has listeners meddle. */
function audit() {
  // The seeds of rounds come from here, and must repeat like the monkey's own moves.
  let draws = 0;
  Date.now = () => Date.parse('2027-01-02');
  crypto.getRandomValues = (words) => words.fill(++draws);
  Object.assign(window, { faults: [], rounds: 0, changes: 0, games: [...document.querySelectorAll('fishing-time')] });
  window.ledgers = window.games.map((game) => {
    const ledger = { sum: 0, ended: false, state: game.state };
    const abandon = () => {
      // Called by a listener in a round's very last step, whose score and gameover are still to come.
      if (game.state === 'over' && !ledger.ended) ledger.closing = true;
      else Object.assign(ledger, { sum: 0, ended: false });
    };
    for (const method of ['start', 'reset']) {
      const real = game[method].bind(game);
      game[method] = () => (abandon(), real());
    }
    const onClick = ({ target }) => target.closest('[part~=start], [part~=reset]') && abandon();
    game.shadowRoot.addEventListener('click', onClick, { capture: true });
    const on = (type, listener) => game.addEventListener(type, ({ detail }) => listener(detail));
    on(
      'score',
      ({ delta, score }) => (
        window.changes++,
        (ledger.sum += delta) !== score && window.faults.push('score is not its deltas')
      ),
    );
    on('gameover', ({ score }) => {
      if (ledger.ended || score !== ledger.sum) window.faults.push('a second gameover, or a wrong score');
      Object.assign(ledger, ledger.closing ? { sum: 0, closing: false } : { ended: true });
      if (window.rounds++ % 3 === 0) game.start();
    });
    on('statechange', ({ state, previous }) => {
      if (previous !== ledger.state) window.faults.push('a state was skipped');
      ledger.state = state;
    });
    on('escape', () => game.reset());
    return ledger;
  });
}

for (const seed of ['lemur', 'gibbon', 'tamarin']) {
  test(`three games survive the monkey ${seed}`, async () => {
    const random = botRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const point = () => [random() * 990, random() * 400];
    const box = '<div style="float:left;width:320px"><fishing-time duration="6"></fishing-time></div>';
    const page = await visit(box.repeat(3), { viewport: { width: 1000, height: 700, hasTouch: true } });
    await page.evaluate(audit);
    const onGame = (act, ...args) => page.evaluate(`(${act})(games[${pick([0, 1, 2])}], ...${JSON.stringify(args)})`);
    const burst = async () => {
      for (let i = 0; i < 5; i++) await page.keyboard.press('Space').then(() => advance(page, 12));
    };
    const moves = [
      burst,
      burst,
      burst,
      () => advance(page, Math.floor(random() * 90)),
      () => page.keyboard[pick(['press', 'press', 'down', 'up'])](pick(KEYS)).then(() => page.keyboard.up('Meta')),
      () => page.touchscreen.tap(...point()),
      () => page.mouse.click(...point()),
      () =>
        onGame(
          (game, method) => game[method](),
          pick(['start', 'pause', 'resume', 'resume', 'resume', 'reset', 'focus']),
        ),
      () => onGame((game) => (game.state === 'paused' ? game.resume() : game.state === 'playing' || game.start())),
      (name = pick(Object.keys(VALUES))) =>
        onGame((game, key, value) => game.setAttribute(key, value), name, pick(VALUES[name])),
      () => onGame((game, key) => game.removeAttribute(key), pick(Object.keys(VALUES).slice(1))),
      () =>
        onGame(
          (game, width, height) => Object.assign(game.style, { width, height }),
          pick(['', '', '0', '250px']),
          pick(['', '', '90px']),
        ),
      () =>
        onGame(
          (game, to) => (document.querySelectorAll('div')[to] ?? new DocumentFragment()).prepend(game),
          pick([0, 0, 1, 1, 2, 2, 3]),
        ),
      () => settle(page),
    ];
    for (let i = 0; i < MOVES; i++) await pick(moves)();

    const report = await page.evaluate(() => ({
      faults: window.faults,
      sums: window.games.every(
        ({ score, state }, i) => score === window.ledgers[i].sum && state === window.ledgers[i].state,
      ),
      busy: window.rounds > 2 && window.changes > 2,
    }));
    assert.deepEqual(report, { faults: [], sums: true, busy: true });
    assert.deepEqual(
      page.problems.filter((problem) => !problem.startsWith('<fishing-time>')),
      [],
    );
  });
}
