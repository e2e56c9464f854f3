import { expect } from 'chai';
import { clock, find, listen, textOf } from '../support/game.js';
import { helm, sail } from '../bots/sail.js';
import { expertSailor } from '../bots/sailors.js';
import { choose, follow, KEY, mountVoyage, pass, resume, saveAt, saves, setSail, stored } from './page.js';

const withTrophy = () => localStorage.setItem(KEY, '{"version":1,"caught":{"whale-shark":1}}');
const textsOf = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

/** The save that a voyage makes after its first tide. */
async function firstSave(attributes, choice) {
  withTrophy();
  await setSail(await mountVoyage(attributes, 240), choice);
  await pass(45 * 60);
  return saves()[0];
}

afterEach(() => delete navigator.share);

describe('what a voyage leaves', () => {
  it('is a trophy from the moment that a legend is landed, which opens starting gear', async () => {
    const landed = (voyage) => () => voyage.log.legends.length > 0;
    const seed = [...'abcdefghijklmnop'].find((seed) => {
      const trial = saveAt([1, 1], { seed });
      const { leg } = trial;
      sail(trial, expertSailor(), undefined, () => trial.leg !== leg || landed(trial)());
      return landed(trial)() && trial.leg === leg;
    });
    const voyage = saveAt([1, 1], { seed });
    const before = await mountVoyage();
    await choose(before, 'Voyage');
    expect(textsOf(before, '.gallery button')).to.eql([]);
    const game = await resume('', 240);
    await follow(game, voyage, { decide: helm(voyage, expertSailor()), done: landed(voyage) });
    expect(textOf(game, '.sailing')).to.include('Now you can start with Shield');
    const after = await mountVoyage();
    await choose(after, 'Voyage');
    expect(textsOf(after, '.gallery button')).to.eql(['Sail with Shield']);
  });

  it("is starting gear, also where the host's seed is the daily one", async () => {
    expect((await firstSave('seed="daily"', 'Sail with Shield')).log.startingGear).to.equal('shield');
  });

  it('is of no help on the daily voyage', async () => {
    const { seed, log } = await firstSave('seed="a"', 'Daily voyage');
    expect([seed, log.startingGear]).to.eql(['daily-2027-01-02', undefined]);
  });

  it('is a page of the logbook for each place', async () => {
    withTrophy();
    const game = await mountVoyage();
    await choose(game, 'Logbook');
    const pages = textsOf(game, '.card h3').flatMap(
      (text) =>
        text
          .match(/^(.+) · \D*(\d+)/)
          ?.slice(1)
          .join() ?? [],
    );
    expect(pages).to.eql(['Reef,1', 'Kelp forest,0', 'Ice,0', 'Abyss,0']);
  });

  it('is a result with the route, the best chain and the next unlock, to share in emoji', async () => {
    withTrophy();
    saveAt([...Array(11).fill(1)], { bestChain: { links: ['clown-fish', 'puffer-fish', 'shark'], points: 1590 } });
    const game = await resume('share-url="https://example.com/?s={score}"', 240);
    game.innerHTML += '<p slot="win">Prize</p>';
    const heard = listen(game, ['voyageover', 'gameover']);
    await pass(45 * 60);
    await clock.wait(1300);
    expect(heard.map(({ type, result, tides }) => [type, result, tides])).to.eql([['voyageover', 'win', 11]]);
    expect(textOf(game, '.card')).to.match(/VOYAGE COMPLETE!.*11,000.*Best chain.*\+1,590.*to start with Sinker/);
    expect([find(game, '.route').ariaLabel, game.querySelector('p').assignedSlot]).to.eql(['Tides cleared: 11', null]);
    const shared = [];
    navigator.share = async ({ text }) => shared.push(...text.split('\n'));
    await choose(game, 'Share');
    expect(shared).to.eql([
      '⛵ Fishing Time · Voyage · 11,000',
      `${'🟦'.repeat(11)}🟥`,
      '🐠→🐡→🦈 +1,590',
      'https://example.com/?s=11000',
    ]);
    await choose(game, 'Play again');
    expect([textOf(game, '.tide-title').slice(0, 16), stored().saves.voyage]).to.eql(['Reef · Tide 1/12', []]);
  });
});
