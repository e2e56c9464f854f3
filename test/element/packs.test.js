import { expect } from 'chai';
import '../../dist/deep-sea.js';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { definePack } from '../../dist/lib/packs/pack.js';
import {
  begin,
  button,
  click,
  clock,
  find,
  listen,
  mount,
  picture,
  settle,
  textOf,
  warnings,
} from '../support/game.js';

const POND = {
  species: DEEP_SEA.slice(0, 1),
  places: [
    { ...REEF, id: 'pond', species: DEEP_SEA.slice(1, 3), scenery: { ...REEF.scenery, backdrop: [{ kind: 'water' }] } },
  ],
  texts: { en: { 'pond.rules': 'Pond rules', 'pond.note': 'No swimming' }, de: { 'pond.rules': 'Teichregeln' } },
  screens: [{ name: 'pond.rules', render: ({ html, t }) => html`<p>${t.text('pond.note')}</p>` }],
};

async function namesInGuide(game) {
  await click(game, 'Fish guide');
  const names = [...game.shadowRoot.querySelectorAll('[part=species]')].map(({ title }) => title);
  await click(game, 'Back');
  return names;
}

describe('a pack', () => {
  it('adds species, a place, texts and a screen to its own game, also when its script comes last', async () => {
    const game = await mount(
      `place=" Pond" messages='{"pond.note": "Keep out"}'`,
      800,
      '<fishing-pond></fishing-pond>',
    );
    const reef = picture(game);
    definePack('fishing-pond', POND);
    await settle();
    expect(picture(game) === reef).to.equal(false);
    expect(await namesInGuide(game)).to.eql(['Squid', 'Clock', 'Barracuda']);
    await click(game, 'Pond rules');
    expect(textOf(game, '.card')).to.match(/^Pond rules\s*Keep out\s*Back$/);
    game.lang = 'de';
    await settle();
    expect([textOf(game, '.card h2'), warnings]).to.eql(['Teichregeln', []]);

    const other = await mount('place="pond"');
    expect([!!button(other, 'Pond rules'), (await namesInGuide(other)).length]).to.eql([false, 16]);
    expect(warnings).to.eql(['<fishing-time>: place="pond" should be one of reef. Using the default.']);
  });

  it("leaves the host's species property alone, and outlasts a change to it", async () => {
    const game = await mount('roster="none" seed="a" duration="5"', 800, '<fishing-deep-sea></fishing-deep-sea>');
    expect(game.species).to.eql([]);
    const mug = { name: 'Mug', emoji: '☕', points: 1 };
    for (const species of [[mug], [...DEEP_SEA, mug]]) {
      game.species = species;
      expect(await namesInGuide(game)).to.have.length(7);
    }
    const heard = listen(await begin(game), ['gameover']);
    clock.steps(300);
    const options = { seed: 'a', duration: 5, roster: 'none', species: [...DEEP_SEA, mug] };
    expect([verifyReplay(heard[0].replay, options).ok, warnings]).to.eql([true, []]);
  });

  it('is waited for, so that the round is played by its rules', async () => {
    const game = await mount('seed="a" duration="5"', 800, '<fishing-late></fishing-late>');
    const heard = listen(game, ['gameover']);
    await click(game, 'Play');
    await clock.wait(4900);
    expect([game.state, find(game, '.stage').ariaBusy]).to.eql(['ready', 'true']);
    definePack('fishing-late', { species: DEEP_SEA });
    await settle();
    clock.steps(320);
    expect(verifyReplay(heard[0].replay, { seed: 'a', duration: 5, species: DEEP_SEA }).ok).to.equal(true);
    expect(warnings).to.eql([]);
  });

  it('is waited for only once, and for 5 s, if its script never comes', async () => {
    const game = await mount('', 800, '<fishing-never></fishing-never>');
    await click(game, 'Play');
    await clock.wait(5000);
    expect([game.state, warnings.length]).to.eql(['playing', 1]);
    expect(warnings[0]).to.include('<fishing-never>');
    game.reset();
    game.start();
    expect(game.state).to.equal('playing');
  });

  it("is not mistaken for a tag of the page's own in a slot", async () => {
    const game = await mount('', 800, '<p slot="win"><fishing-licence></fishing-licence></p>');
    game.start();
    expect(game.state).to.equal('playing');
  });
});
