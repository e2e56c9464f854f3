import { expect } from 'chai';
import '../../dist/deep-sea.js';
import { begin, click, clock, mash, mount, settle, textOf } from '../support/game.js';

const KEY = 'fishing-time:default';
const RULES = 'seed="a" duration="20" profile="desktop"';

async function playOnce(attributes = '') {
  const game = await begin(await mount(`${attributes} ${RULES}`, 300));
  mash(game);
  await settle();
  expect(game.state).to.equal('over');
  expect(game.best).to.be.above(0);
  return game;
}

const bestOf = async (attributes) => (await mount(attributes)).best;

describe('the best score', () => {
  it('is there for the next visit, under the same rules and name only', async () => {
    const game = await playOnce();
    expect(textOf(game)).to.include('New best');
    expect(await bestOf('duration="0:20" theme="night"')).to.equal(game.best);
    for (const other of [
      'duration="30"',
      'duration="20" win-score="9"',
      'duration="20" end-on-win',
      'duration="20" storage="shop"',
    ]) {
      expect(await bestOf(other), other).to.equal(0);
    }
    expect(textOf(await playOnce())).to.not.include('New best');
  });

  it('is kept as soon as it is reached', async () => {
    const game = await begin(await mount(RULES, 300));
    mash(game, () => game.best > 0);
    expect(await bestOf(RULES))
      .to.equal(game.best)
      .and.to.be.above(0);
  });

  it('opens from format 1', async () => {
    localStorage.setItem(KEY, '{"version":1,"learned":{"cast":1},"best":{"120s/500/1ihrkxf":735}}');
    expect(await bestOf('')).to.equal(735);
  });

  it('opens with every other table from an item that format 1 wrote', async () => {
    localStorage.setItem(KEY, await (await fetch(new URL('records-format-1.json', import.meta.url))).text());
    const own = '<fishing-deep-sea></fishing-deep-sea><fishing-species name="Doughnut" emoji="🍩" points="20">';
    expect(await bestOf('duration="30" win-score="100" end-on-win')).to.equal(15);
    expect((await mount('duration="30" win-score="100"', 800, own)).best).to.equal(25);

    const game = await mount('seed="daily"');
    expect([game.best, textOf(game, '[part=goal] small')]).to.eql([110, 'Today’s best 70 · 2 days in a row']);
    await click(game, 'Logbook');
    expect(textOf(game)).to.include('6 of 16 landed').and.to.include('Clown Fish×20');
    await click(game, 'Back');
    await click(game, 'Settings');
    const chosen = [...game.shadowRoot.querySelectorAll(':checked, [name=volume]')];
    expect(chosen.map(({ name, value }) => `${name} ${value}`)).to.eql([
      'reeling hold',
      'oneButton on',
      'halfSpeed on',
      'cues on',
      'volume 30',
    ]);
    await begin(game);
    clock.steps(10);
    await settle();
    expect(textOf(game)).to.not.include('to cast');
  });

  it('stays in memory with storage="off"', async () => {
    const game = await playOnce('storage="off"');
    const { best } = game;
    game.reset();
    expect([game.best, localStorage.length]).to.eql([best, 0]);
  });

  it('is never lowered by another tab', async () => {
    await playOnce();
    const stored = JSON.parse(localStorage.getItem(KEY));
    const [rules] = Object.keys(stored.best);
    localStorage.clear();
    const game = await begin(await mount(RULES, 300));
    game.pause();
    localStorage.setItem(KEY, JSON.stringify({ version: 1, best: { [rules]: 9000, other: 7 } }));
    game.resume();
    mash(game);
    await settle();
    expect([game.best, textOf(game).includes('New best')]).to.eql([9000, false]);
    expect(JSON.parse(localStorage.getItem(KEY)).best).to.eql({ [rules]: 9000, other: 7 });
  });

  it("leaves a later release's records alone", async () => {
    const later = '{"version":99,"scores":[1]}';
    localStorage.setItem(KEY, later);
    await playOnce();
    expect(localStorage.getItem(KEY)).to.equal(later);
  });

  for (const junk of [
    '',
    '{',
    'null',
    '[]',
    '7',
    '{"version":1,"best":"x"}',
    '{"version":1,"best":null,"learned":[1]}',
  ]) {
    it(`replaces the junk ${junk}`, async () => {
      localStorage.setItem(KEY, junk);
      const { best } = await playOnce();
      expect(await bestOf(RULES)).to.equal(best);
    });
  }

  for (const method of ['getItem', 'setItem']) {
    it(`stays in memory when ${method} throws`, async () => {
      const real = Storage.prototype[method];
      Storage.prototype[method] = () => {
        throw new DOMException('refused');
      };
      try {
        const game = await playOnce();
        const { best } = game;
        game.reset();
        expect(game.best).to.equal(best);
      } finally {
        Storage.prototype[method] = real;
      }
    });
  }
});
