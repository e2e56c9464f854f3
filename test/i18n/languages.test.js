import { expect } from 'chai';
import { LANGUAGES } from '../../dist/lib/i18n/languages/index.js';
import { Translator } from '../../dist/lib/i18n/translator.js';
import { begin, click, find, listen, mash, mount, mountHtml, settle, textOf, warnings } from '../support/game.js';
import { layoutFaults } from '../support/layout.js';
import { tour } from '../support/screens.js';

const playOf = (game) => textOf(game, '[data-primary]');

describe('languages', () => {
  it('come from the nearest lang, per game and live', async () => {
    const inner = await mountHtml(
      '<div lang="pt-BR"><fishing-time></fishing-time><fishing-time lang=" “DE_at” "></fishing-time></div>',
    );
    const own = inner.nextElementSibling;
    expect([playOf(inner), playOf(own), find(own, '.frame').lang]).to.eql(['Jogar', 'Spielen', 'de-AT']);
    inner.parentElement.lang = 'ja';
    own.lang = 'not a tag';
    await settle();
    expect([playOf(inner), playOf(own)]).to.eql(['スタート', 'スタート']);
    expect(warnings).to.have.length(1);
    inner.parentElement.lang = 'sv';
    await settle();
    expect([playOf(inner), find(inner, '.frame').lang]).to.eql(['Play', 'en']);
  });

  it('reach into a shadow root', async () => {
    const game = await mount();
    const holder = Object.assign(game.parentElement, { lang: 'fr' }).attachShadow({ mode: 'open' });
    holder.append(game);
    await settle();
    expect(playOf(game)).to.equal('Jouer');
  });

  it('write numbers, plurals and species their own way, in events too', async () => {
    const game = await mount('lang="de" win-score="12000" seed="a" roster="clown-fish"');
    expect(textOf(game)).to.include('Fange 12.000 Punkte in 2:00');
    const heard = listen(await begin(game), ['catch']);
    mash(game, () => heard.length);
    expect(heard[0]).to.include({ species: 'clown-fish', name: 'Clownfisch' });
    const polish = new Translator('pl', { streak: { one: '{days} dzień', few: '{days} dni*', other: '{days} dni' } });
    expect([1, 3, 5].map((days) => polish.text('streak', { days }))).to.eql(['1 dzień', '3 dni*', '5 dni']);
  });

  it('can be overridden by messages, which stay text', async () => {
    const game = await mount(
      `roster="tuna" messages='{"play": "<i>Go</i>", "title": "Mug Hunt", "species.tuna": "Big Blue", "plya": "x", "back": 7}'`,
    );
    expect([playOf(game), textOf(game, '.title')]).to.eql(['<i>Go</i>', 'Mug Hunt']);
    await click(game, 'Fish guide');
    expect(textOf(game, '.gallery')).to.equal('Big Blue+250');
    expect(warnings.map((warning) => warning.match(/messages\.(\w+)/)[1])).to.eql(['plya', 'back']);
  });

  it('can be right-to-left, while left stays left', async () => {
    const game = await mount('lang="ar" dir="rtl"');
    game.messages = { settings: 'الإعدادات', back: 'رجوع' };
    await settle();
    const [left, right] = [...game.shadowRoot.querySelectorAll('kbd')].map((key) => key.getBoundingClientRect().x);
    expect(left).to.be.below(right);
    await click(game, 'الإعدادات');
    expect(getComputedStyle(find(game, '.card')).direction).to.equal('rtl');
  });

  for (const language of Object.keys(LANGUAGES)) {
    it(`fit at 320 px: ${language}`, async () => {
      const slots =
        '<svg slot="logo" width="200" height="60"></svg><p slot="intro">Win a mug</p><p slot="win">See your reward</p>';
      const game = await mount(`lang="${language}" seed="daily" duration="20" win-score="1"`, 320, slots);
      await tour(game, (screen) => expect(layoutFaults(game), screen).to.eql([]));
    });
  }
});
