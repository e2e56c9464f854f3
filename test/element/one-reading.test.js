import { expect } from 'chai';
import fc from 'fast-check';
import '../../dist/deep-sea.js';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { begin, click, listen, mash, mount, settle, textOf, warnings } from '../support/game.js';
import { SEEDED } from '../support/rounds.js';

const definition = fc.record(
  {
    name: fc.constantFrom('Mug', 'mug!', 'Mug 2', 'Shoe', 'Crab', 'Clock', ''),
    points: fc.constantFrom(20, '20', 300, 600, -10, 19.99, 'lots'),
    id: fc.constantFrom('sku-17', 'tuna', 'mug'),
    species: fc.constantFrom('tuna', 'clock', 'mug', ''),
    emoji: fc.constantFrom('☕', ''),
    src: fc.constant(''),
    size: fc.constantFrom('90,60', 50),
    lanes: fc.constantFrom('upper-deep', 'all'),
    lane: fc.constant('bottom'),
  },
  { requiredKeys: ['name', 'points'] },
);

function tagOf(fields) {
  const tag = document.createElement('fishing-species');
  for (const [name, value] of Object.entries(fields)) tag.setAttribute(name, value);
  return tag;
}

describe("a host's species", () => {
  it('verify from the same input in any order, whatever the element made of them', async () => {
    const game = await mount('hidden seed="a" duration="8"');
    const heard = listen(game, ['gameover']);
    const check = (list, asTags, deepSea, roster, order) => {
      game.replaceChildren(
        ...(asTags ? list.map(tagOf) : []),
        deepSea ? document.createElement('fishing-deep-sea') : '',
      );
      Object.assign(game, { roster, species: asTags ? [] : list }).start();
      mash(game);
      const all = [...list, ...(deepSea ? DEEP_SEA : [])];
      const species = order.filter((i) => i < all.length).map((i) => all[i]);
      const { replay, score } = heard.at(-1);
      expect(verifyReplay(replay, { seed: 'a', duration: 8, roster, species })).to.include({ ok: true, score });
    };
    const order = fc.shuffledSubarray([...Array(11).keys()], { minLength: 11 });
    const roster = fc.constantFrom('classic', 'none', 'classic -shoe');
    fc.assert(fc.property(fc.array(definition, { maxLength: 5 }), fc.boolean(), fc.boolean(), roster, order, check), {
      ...SEEDED,
      numRuns: 120,
    });
  });

  it('may have their fields set as properties, at any time', async () => {
    const game = await mount(
      'roster="none"',
      800,
      '<fishing-species class="a" _ngcontent-c1 data-v-1></fishing-species>',
    );
    Object.assign(game.firstElementChild, { name: 'Mug', emoji: '☕', points: 20, size: [90, 60] });
    await click(game, 'Fish guide');
    expect(textOf(game, '.gallery')).to.equal('Mug+20');
    game.firstElementChild.points = '30';
    await settle();
    expect([textOf(game, '.gallery'), warnings]).to.eql(['Mug+30', []]);
  });

  it('keep properties that were set before their tag was upgraded', async () => {
    const game = await mount('roster="none"');
    const tag = new DOMParser().parseFromString('<fishing-species>', 'text/html').body.firstChild;
    game.append(Object.assign(tag, { name: 'Mug', emoji: '☕', points: 20 }));
    await click(game, 'Fish guide');
    expect(textOf(game, '.gallery')).to.equal('Mug+20');
  });

  it('give a warning, with what is on offer, if the target is out of reach', async () => {
    const product = '<fishing-species name="Mug" emoji="☕" points="20"></fishing-species>';
    await begin(await mount('roster="none" win-score="200"', 800, product));
    expect(warnings).to.eql([]);
    await begin(await mount('roster="none"', 800, product));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/win-score="500" cannot be reached: a round has about [23]\d0 points on offer/);
  });
});
