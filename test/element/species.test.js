import { expect } from 'chai';
import '../../dist/deep-sea.js';
import { DEEP_SEA } from '../../dist/lib/content/deep-sea/index.js';
import { Round, verifyReplay } from '../../dist/lib/engine/index.js';
import {
  begin,
  click,
  find,
  listen,
  mash,
  mount,
  mountHtml,
  picture,
  settle,
  textOf,
  waitFor,
  warnings,
} from '../support/game.js';
import { fakeHands, mirror, sureShot } from '../support/mirror.js';

const DOUGHNUT = '<fishing-species name="Doughnut" emoji="🍩" points="20"></fishing-species>';

function magenta(type, width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, width, height);
  return canvas.toDataURL(type);
}

function magentaPixels(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, i) => i % 4 === 0 && red > 230 && data[i + 1] < 40 && data[i + 2] > 230).length;
}

async function guideOf(game) {
  await click(game, 'Fish guide');
  const cards = [...game.shadowRoot.querySelectorAll('.gallery li')].map(({ textContent }) => textContent.trim());
  await click(game, 'Back');
  return cards;
}

describe("a host's own species", () => {
  it('swims, fights, lands, shows in the result, and verifies on a server', async () => {
    const game = await begin(await mount('roster="none" seed="a" duration="30"', 800, DOUGHNUT));
    const heard = listen(game, ['catch', 'gameover']);
    const rules = { seed: 'a', duration: 30, roster: 'none', species: [{ name: 'Doughnut', points: 20 }] };
    await mirror(new Round(rules), sureShot, fakeHands(game));
    await settle();
    expect(heard[0]).to.eql({ type: 'catch', species: 'doughnut', name: 'Doughnut', points: 20 });
    expect(textOf(game, '.gallery')).to.equal(`Doughnut×${heard.length - 1}+${(heard.length - 1) * 20}`);
    expect(verifyReplay(heard.at(-1).replay, rules).score).to.equal(game.score);
  });

  const PICTURES = {
    'a PNG': () => magenta('image/png', 64, 64),
    'a large JPEG': () => magenta('image/jpeg', 3000, 2000),
    'a long WebP': () => magenta('image/webp', 900, 90),
    'one pixel': () => magenta('image/png', 1, 1),
    'a huge SVG': () =>
      `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="5000" height="4000"><path d="M0 0h5000v4000H0z" fill="#f0f"/></svg>')}`,
    'an SVG with no size': () =>
      `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>')}`,
  };
  for (const [kind, make] of Object.entries(PICTURES)) {
    it(`can be ${kind}, in the water and in the guide`, async () => {
      const game = await mount(
        'roster="none"',
        1280,
        `<fishing-species name="Mug" points="5" src="${make()}"></fishing-species>`,
      );
      await waitFor(() => magentaPixels(find(game, 'canvas')));
      expect(magentaPixels(find(game, 'canvas'))).to.be.above(3000);
      await click(game, 'Fish guide');
      expect(magentaPixels(find(game, '.gallery canvas'))).to.be.above(300);
    });
  }

  it('has a stand-in while its picture is broken, and the round goes on', async () => {
    const empty = picture(await mount('roster="none"'));
    const game = await mount(
      'roster="none" seed="a" duration="30" win-score="5"',
      800,
      '<fishing-species name="Mug" points="5" src="data:image/png,no"></fishing-species>',
    );
    await waitFor(() => warnings.length);
    expect(picture(game) === empty).to.equal(false);
    const round = new Round({ seed: 'a', duration: 30, roster: 'none', species: [{ name: 'Mug', points: 5 }] });
    await mirror(round, sureShot, fakeHands(await begin(game)));
    expect(game.score).to.be.above(0);
    expect(warnings).to.eql(['<fishing-time>: The src of Mug did not load as a picture.']);
  });

  it('may arrive late, change or go, and belongs to one game', async () => {
    const game = await mountHtml(
      '<fishing-time roster="tuna" style="width:600px"></fishing-time><fishing-time roster="crab" style="width:600px"></fishing-time>',
    );
    game.innerHTML = `<p>${DOUGHNUT}</p>`;
    game.species = [{ name: '<b>Mug</b>', emoji: '☕', points: 7 }];
    expect(await guideOf(game)).to.eql(['Tuna+250', 'Doughnut+20', '<b>Mug</b>+7']);
    expect(await guideOf(game.nextElementSibling)).to.eql(['Crab+1,000']);
    game.querySelector('fishing-species').setAttribute('points', '−30');
    game.setAttribute('species', '[{“species”: “Tuna”, “points”: 9,},]');
    expect(await guideOf(game)).to.eql(['Tuna+9', 'Doughnut-30']);
    game.replaceChildren();
    game.removeAttribute('species');
    expect([await guideOf(game), warnings]).to.eql([['Tuna+250'], []]);
  });

  const BAD = [
    ['name', { emoji: '☕', points: 1 }],
    ['points', { name: 'Mug', emoji: '☕' }],
    ['points', { name: 'Mug', emoji: '☕', points: 'lots' }],
    ['src', { name: 'Mug', points: 1, src: '' }],
    ['lanes', { name: 'Mug', emoji: '☕', points: 1, lanes: 'sky' }],
    ['speed', { name: 'Mug', emoji: '☕', points: 1, speed: 0 }],
    ['escape-rate', { name: 'Mug', emoji: '☕', points: 1, escapeRate: -1 }],
    ['name', null],
  ];
  BAD.forEach(([field, definition], i) => {
    it(`is skipped with one warning when its ${field} is bad (${i})`, async () => {
      const game = await mount('roster="none" win-score="20"', 800, DOUGHNUT);
      game.species = [definition];
      expect(await guideOf(game)).to.eql(['Doughnut+20']);
      game.start();
      expect(warnings).to.have.length(1);
      expect(warnings[0].split(': ').at(-1).startsWith(field), warnings[0]).to.equal(true);
    });
  });

  const UNSOUND_ART = { width: 9, cycleSeconds: 1, mouth: [0, 0], parts: [{ path: 'O0 0 4', fill: 'no colour' }] };
  for (const [fault, art] of Object.entries({
    'src or emoji is missing': undefined,
    'art cannot be drawn': UNSOUND_ART,
  })) {
    it(`swims as a parcel, since a server cannot tell, when ${fault}`, async () => {
      const game = await mount('roster="none" win-score="1"');
      game.species = [{ name: 'Mug', points: 1, art }];
      expect(await guideOf(game)).to.eql(['Mug+1']);
      mash(await begin(game), () => game.timeLeft < 115);
      expect(warnings).to.eql([`<fishing-time>: Mug shows as a parcel: ${fault}.`]);
    });
  }

  it('is taken from an array that was changed and set again, and two that share an id both swim', async () => {
    const game = await mount('roster="none"');
    const list = (game.species = [{ name: '10% off', emoji: '🎟️', points: 1 }]);
    await settle();
    list.push({ name: '$10 off', emoji: '💵', points: 2 });
    game.species = list;
    expect(await guideOf(game)).to.eql(['$10 off+2', '10% off+1']);
  });

  it('is limited to 200, and an empty roster says so', async () => {
    const game = await mount('roster="none"');
    expect(textOf(game)).to.include('There is nothing to catch here');
    game.start();
    game.reset();
    game.species = Array.from({ length: 5000 }, (_, i) => ({ name: `Fish ${i}`, points: i, emoji: '🐟' }));
    await settle();
    expect(await guideOf(game)).to.have.length(200);
    expect(warnings.join()).to.match(/roster is empty.*first 200 species/);
  });
});

describe('the deep-sea add-on', () => {
  it('adds six species to the game that holds its tag, and takes them away again', async () => {
    const game = await mount('roster="none"', 800, `<fishing-deep-sea></fishing-deep-sea>${DOUGHNUT}`);
    const cards = await guideOf(game);
    expect(cards).to.have.length(7).and.to.include.members(['Clock+50', 'Squid+250', 'Barracuda-100', 'Doughnut+20']);
    game.firstElementChild.remove();
    await settle();
    expect([await guideOf(game), warnings]).to.eql([['Doughnut+20'], []]);
  });

  it('has a clock that gives ten seconds', async () => {
    const game = await mount('roster="none" seed="a"');
    game.species = [{ ...DEEP_SEA.find(({ id }) => id === 'clock'), cooldown: 1 }];
    const heard = listen(await begin(game), ['catch']);
    let presses = 0;
    mash(game, () => heard.length || !++presses);
    expect(heard[0]).to.include({ points: 50, seconds: 10 });
    expect(game.timeLeft).to.be.closeTo(130 - presses / 6, 0.01);
  });
});
