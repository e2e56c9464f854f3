import { ask, persist } from './ask.js';
import { openWallet } from './wallet.js';

const $ = (selector) => document.querySelector(selector);
const game = $('fishing-time');

/** Strings become text and never markup, which is what makes nicknames safe to show. */
function make(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

const row = (label, value) => make('li', make('bdi', label), ' ', make('b', value));

function describe({ answer, delayed }, saved) {
  if (answer?.coupon) return [`${answer.reward}: `, make('code', answer.coupon)];
  if (answer) return [answer.error ? `No coupon. ${answer.error}` : 'No coupon is left for this score.'];
  if (!delayed) return ['Checking your round…'];
  return [`No answer yet. ${saved ? 'Your win is saved' : 'Keep this page open'}, and we will keep trying.`];
}

async function showCampaign() {
  const [{ closed, rewards }, board] = await Promise.all([ask('campaign'), ask('board')]);
  $('#closed').textContent = closed ?? '';
  const stock = rewards.map(({ stars, name, left }) => row(`${'★'.repeat(stars)} ${name}`, `${left || 'None'} left`));
  $('#rewards').replaceChildren(...stock);
  $('#board').replaceChildren(...board.map(({ nickname, score }) => row(nickname, score)));
}

let refreshed = Promise.resolve();
/** In turn, so that an old board never replaces a newer one. */
const refresh = () => (refreshed = refreshed.then(() => persist(showCampaign)));

const bestOf = (rounds) =>
  rounds.filter(({ answer }) => answer?.score).sort((a, b) => b.answer.score - a.answer.score)[0];

const wallet = openWallet(({ rounds, saved }) => {
  $('#codes').replaceChildren(...rounds.map((round) => make('li', ...describe(round, saved))));
  $('#prize').replaceChildren(...(rounds[0] ? describe(rounds[0], saved) : []));
  $('#unsaved').hidden = saved;
  const best = bestOf(rounds);
  $('form').hidden = !best || Boolean(best.answer.nickname);
  $('#best').textContent = best?.answer.score;
  refresh();
});

/** Fails if the script does: the game would play on the reef instead, and the server would refuse the win. */
async function loadPlaces() {
  if ($('fishing-places')) return;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(make('script'), { src: 'voyage.js', onload, onerror }));
  });
  game.append(make('fishing-places'));
}

/** The page plays by the server's rules, so there is one copy of them. */
async function loadRules() {
  const { duration, winScore, stars, endOnWin, place, roster, species } = await ask('rules');
  if (!duration) throw new Error('The answer holds no rules.');
  if (place) await loadPlaces();
  Object.assign(game, { duration, winScore, stars, endOnWin, place, roster, species, hidden: false });
}

game.nextSeed = async () => {
  // Again, as a round by rules that have changed since the page opened would win nothing.
  await loadRules();
  const { seed, error } = await ask('seed', {});
  return seed ?? { reason: error };
};

game.addEventListener('gameover', ({ detail }) => detail.result === 'win' && wallet.claim(detail));

$('form').addEventListener('submit', async (event) => {
  event.preventDefault();
  const naming = wallet.name(bestOf(wallet.rounds), $('#nickname').value);
  $('#named').textContent = (await naming.catch(() => 'No answer. Try again.')) ?? '';
});

await persist(loadRules, () => ($('#loading').textContent = 'The game could not be loaded. Trying again…'));
$('#loading').hidden = true;
