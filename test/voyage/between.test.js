import { expect } from 'chai';
import { click, find, listen, mount, textOf, warnings } from '../support/game.js';
import { follow, KEY, mountVoyage, resume, saveAt, setSail } from './page.js';

describe('what a game says of its voyage', () => {
  it('has the best of any voyage as its best, and tells of the start once', async () => {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, best: { voyage: 1500 } }));
    const game = await mountVoyage('', 240);
    const heard = listen(game, ['gamestart']);
    expect((await setSail(game)).best).to.equal(1500);
    expect(heard).to.eql([{ type: 'gamestart', practice: false }]);
    saveAt([1, 1]);
    expect((await resume('', 240)).best).to.equal(2000);
  });

  it('has a guide to the place between two tides', async () => {
    saveAt([1, 1, 1, 1], { atCrates: true });
    const game = await resume();
    await click(game, 'Pause');
    await click(game, 'Fish guide');
    expect(textOf(game)).to.include('Seahorse');
  });

  it('shows and says the same advice to a player whose reel turns by itself', async () => {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, settings: { reeling: 'auto' } }));
    const voyage = saveAt([1]);
    const game = await resume('', 240);
    await follow(game, voyage, { done: () => voyage.leg.hook.fight });
    for (const selector of ['[part=prompt]', '[role=status]'])
      expect(textOf(game, selector)).to.include('Lead it to a bigger fish');
  });
});

describe('<fishing-places>', () => {
  it('brings the places without the voyage', async () => {
    const game = await mount('place="ice" roster="classic -herring"', 700, '<fishing-places></fishing-places>');
    expect(find(game, "[data-command='voyage.title']")).to.equal(null);
    await click(game, 'Fish guide');
    expect(textOf(game)).to.include('Salmon').and.not.include('Herring');
    expect(warnings).to.eql([]);
  });
});
