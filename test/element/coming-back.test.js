import { expect } from 'chai';
import {
  begin,
  button,
  click,
  clock,
  fakePress,
  find,
  listen,
  mash,
  mount,
  settle,
  textOf,
  warnings,
} from '../support/game.js';

const setTime = (iso) => (Date.now = () => Date.parse(iso));
const SHORT = 'duration="20" roster="clown-fish puffer-fish" profile="desktop"';

async function finish(attributes, wait = 0) {
  const game = await begin(await mount(`${attributes} ${SHORT}`, 600));
  const heard = listen(game, ['gameover']);
  mash(game);
  await clock.wait(wait);
  return [game, heard[0]];
}

afterEach(() => {
  delete navigator.share;
  delete navigator.clipboard.writeText;
});

describe('the daily sea', () => {
  it('is one seed for a UTC date', async () => {
    const seeds = [];
    for (const time of ['2027-03-01T00:00Z', '2027-03-01T23:59Z', '2027-03-01T20:00-05:00']) {
      setTime(time);
      seeds.push((await finish('seed=" Daily "'))[1].seed);
    }
    expect(seeds).to.eql(['daily-2027-03-01', 'daily-2027-03-01', 'daily-2027-03-02']);
  });

  it("keeps today's best and a streak of days played", async () => {
    const standingOn = async (date) => (
      setTime(date),
      textOf(await mount(`seed="daily" ${SHORT}`), '[part=goal] small')
    );
    const playOn = async (date) => (setTime(date), finish('seed="daily"'));
    expect(await standingOn('2027-02-27')).to.equal('Today’s best 0');
    const [game, { best }] = await playOn('2027-02-27');
    expect(textOf(game)).to.include(`Today’s best ${best} · 1 day in a row`);
    expect(await standingOn('2027-02-28')).to.equal('Today’s best 0 · 1 day in a row');
    for (const date of ['2027-02-28', '2027-02-28', '2027-03-01']) await playOn(date);
    expect(await standingOn('2027-03-02')).to.equal('Today’s best 0 · 3 days in a row');
    expect(await standingOn('2027-03-03')).to.equal('Today’s best 0');
    expect(textOf((await playOn('2027-03-03'))[0])).to.include('1 day in a row');
  });

  it('counts days again once a clock that was set far ahead is put right', async () => {
    setTime('2031-01-01');
    await finish('seed="daily"');
    setTime('2027-02-27');
    expect(textOf(await mount(`seed="daily" ${SHORT}`), '[part=goal] small')).to.equal('Today’s best 0');
    await finish('seed="daily"');
    setTime('2027-02-28');
    expect(textOf((await finish('seed="daily"'))[0])).to.include('2 days in a row');
  });

  it('stores nothing with storage="off"', async () => {
    const [game] = await finish('seed="daily" storage="off"');
    expect([textOf(game).includes('1 day in a row'), localStorage.length]).to.eql([true, 0]);
  });
});

describe('the logbook and the stars', () => {
  it('counts what has ever been landed, and shows the rest as shadows', async () => {
    const [, first] = await finish('seed="a"');
    const [, second] = await finish('seed="b"');
    const game = await mount();
    await click(game, 'Logbook');
    const landed = Object.keys({ ...first.catches, ...second.catches }).length;
    expect(textOf(game))
      .to.include(`${landed} of 16 landed`)
      .and.to.include(`Clown Fish×${first.catches['clown-fish'] + second.catches['clown-fish']}`);
    expect(game.shadowRoot.querySelectorAll('.unknown').length).to.equal(16 - landed);
    expect(getComputedStyle(find(game, '.unknown canvas')).filter).to.include('contrast(0)');
  });

  it('gives a star for each time over the target, up to three', async () => {
    const [, { score }] = await finish('seed="a"');
    for (const [winScore, label] of [
      [score + 1, undefined],
      [score, '1 star'],
      [Math.floor(score / 2), '2 stars'],
      [1, '3 stars'],
    ]) {
      expect(find((await finish(`seed="a" win-score="${winScore}"`))[0], '.stars')?.ariaLabel).to.equal(label);
    }
  });
});

describe('sharing', () => {
  const refuse = (name) => () => Promise.reject(new DOMException('', name));

  it("offers the haul and the page's address, never its query or fragment", async () => {
    const [game, { score, catches }] = await finish('seed="a b" win-score="1"', 1200);
    const texts = [];
    navigator.share = async ({ text }) => texts.push(text);
    expect(location.search).to.not.equal('');
    for (const url of [
      null,
      '#top',
      '?seed={seed}&beat={score}',
      'shop.my-site.com',
      'play.html?s=%7BSCORE%7D',
      'javascript:alert(1)',
    ]) {
      game.shareUrl = url;
      await click(game, 'Share');
    }
    const page = location.origin + location.pathname;
    expect(texts[0]).to.include(`🎣 Fishing Time ${score} ⭐⭐⭐\n`).and.to.include(`🐠×${catches['clown-fish']}`);
    expect(texts.map((text) => text.split('\n')[2])).to.eql([
      page,
      `${page}#top`,
      `${page}?seed=a%20b&beat=${score}`,
      'https://shop.my-site.com/',
      `${page}play.html?s=${score}`,
      page,
    ]);
    expect(warnings).to.have.length(1);
    game.setAttribute('share', 'off');
    await settle();
    expect(!!button(game, 'Share')).to.equal(false);
  });

  it('copies where there is no share sheet, shows the text where it cannot copy, and takes no for an answer', async () => {
    const [game] = await finish('seed="a"', 1200);
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    navigator.share = refuse('AbortError');
    await click(game, 'Share');
    navigator.share = undefined;
    await click(game, 'Share');
    navigator.clipboard.writeText = refuse('NotAllowedError');
    await click(game, 'Copied');
    expect(copied).to.eql([find(game, '.summary').textContent]);
  });
});

describe('seeds from the host', () => {
  async function withSeeds() {
    const game = await mount('duration="5" seed="unused"');
    const asked = [];
    game.nextSeed = () => new Promise((resolve, reject) => asked.push({ resolve, reject }));
    return [game, asked];
  }

  it('are asked for before each round, and waited for', async () => {
    const [game, asked] = await withSeeds();
    const heard = listen(game, ['gameover']);
    for (const seed of ['one', 'two']) {
      game.start();
      await settle();
      expect([game.state === 'playing', find(game, '.stage').ariaBusy]).to.eql([false, 'true']);
      asked.at(-1).resolve(seed);
      await settle();
      fakePress(game);
      clock.steps(320);
    }
    expect(heard.map(({ seed }) => seed)).to.eql(['one', 'two']);
  });

  it('start no round when they fail or are not seeds, and say so', async () => {
    const [game, asked] = await withSeeds();
    for (const answer of [
      ({ reject }) => reject(new Error('offline')),
      ({ resolve }) => resolve({}),
      ({ resolve }) => resolve(''),
    ]) {
      await click(game, 'Play');
      answer(asked.at(-1));
      await settle();
      expect([game.state, textOf(game, '[role=alert]')]).to.eql(['ready', 'The round could not start. Try again.']);
    }
  });

  it('are asked for once on a double click, and honour a pause made meanwhile', async () => {
    const [game, asked] = await withSeeds();
    await click(game, 'Play');
    await click(game, 'Play');
    game.pause();
    asked[0].resolve('one');
    await settle();
    expect([asked.length, game.state]).to.eql([1, 'paused']);
  });

  it('are dropped if the game has moved on, and wait if the player has', async () => {
    const [game, asked] = await withSeeds();
    game.start();
    game.reset();
    game.start();
    asked[0].resolve('stale');
    await settle();
    expect(game.state).to.equal('ready');
    game.shadowRoot.activeElement.blur();
    asked[1].resolve('fresh');
    await settle();
    expect(game.state).to.equal('paused');
  });
});
