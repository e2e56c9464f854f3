import { expect } from 'chai';
import { verifyVoyage, Voyage } from '../../dist/lib/voyage/index.js';
import { clock, fakePress, find, listen, textOf } from '../support/game.js';
import FORMAT_1 from './saves-format-1.json' with { type: 'json' };
import { choose, follow, KEY, mountVoyage, pass, resume, saveAt, saves, setSail, stored } from './page.js';

const offered = async () => textOf(await mountVoyage()).match(/Continue · Tide \d+/)?.[0];

function changeEntries(change) {
  const item = stored();
  localStorage.setItem(KEY, JSON.stringify({ ...item, saves: { voyage: change(item.saves.voyage) } }));
}

/** Hooks the middle crate, which ends the leg and so saves. */
async function hookCrate(game) {
  clock.steps(80);
  fakePress(game);
  await pass(120);
}

describe('a saved voyage', () => {
  it('goes on after a reload in every leg, on its own field, and verifies', async () => {
    const voyage = new Voyage({ seed: 'reload', field: 'mobile-tall' });
    const heard = listen(document, ['voyageover']);
    let game = await setSail(await mountVoyage('seed="reload"', 240));
    const decide = () => ({ steer: 0, press: voyage.leg.steps === 100 });
    await follow(game, voyage, { decide });
    while (!voyage.over) {
      // What was played of this leg is lost.
      await pass(30);
      game = await resume('profile="desktop"', 240);
      expect(game.score).to.equal(voyage.score);
      await follow(game, voyage, { decide });
    }
    expect(heard).to.have.length(1);
    expect(heard[0]).to.deep.include(voyage.outcome);
    expect([verifyVoyage(heard[0].replay, { seed: 'reload' }).ok, await offered()]).to.eql([true, undefined]);
  });

  it('is not undone by a second tab, which keeps its own', async () => {
    saveAt([1], { atCrates: true });
    const game = await resume();
    saveAt([1, 1, 1]);
    saveAt([0], { id: 2 });
    await hookCrate(game);
    expect(find(game, '.offer')).to.equal(null);
    expect(saves().map(({ id, log }) => `${id}: ${log.route.length}`)).to.eql(['2: 1', '1: 3']);
  });

  it('costs that run alone when it is damaged', async () => {
    localStorage.setItem(KEY, JSON.stringify(FORMAT_1));
    saveAt([1, 1, 1, 1], { id: 2 });
    expect(await offered()).to.equal('Continue · Tide 5');
    changeEntries(([last, ...rest]) => [{ ...last, text: last.text.replace('1000', '9000') }, null, 7, {}, ...rest]);
    expect(await offered()).to.equal('Continue · Tide 2');
    changeEntries(() => 'junk');
    expect([await offered(), stored().caught]).to.eql([undefined, FORMAT_1.caught]);
  });

  it('is kept, and not offered, if it is of a later format', async () => {
    const later = { format: 2, run: 'unknown' };
    localStorage.setItem(KEY, JSON.stringify({ version: 1, saves: { voyage: [later] } }));
    expect(await offered()).to.equal(undefined);
    for (let id = 0; id < 6; id++) saveAt([1], { id, atCrates: true });
    await hookCrate(await resume());
    expect(stored().saves.voyage).to.deep.include(later);
  });

  it('lasts only as long as the game with storage="off"', async () => {
    const game = await setSail(await mountVoyage('storage="off"', 240));
    await pass(45 * 60);
    game.reset();
    await pass(0);
    expect([textOf(game).includes('Continue'), localStorage.length]).to.eql([true, 0]);
  });

  it('is read in format 1, with its trophy', async () => {
    localStorage.setItem(KEY, JSON.stringify(FORMAT_1));
    const game = await mountVoyage();
    await choose(game, 'Voyage');
    expect(textOf(game, '.harbour')).to.include('Sail with Shield').and.include('Best 9,000');
    await choose(game, 'Continue');
    expect([game.score, textOf(game, '.tide-title').slice(0, 16)]).to.eql([1500, 'Reef · Tide 2/12']);
  });
});
