import { expect } from 'chai';
import { begin, click, clock, find, listen, mash, mount, picture, settle } from '../support/game.js';

const changes = (heard) =>
  heard.filter(({ type }) => type === 'statechange').map(({ previous, state }) => `${previous}>${state}`);

describe('state and methods', () => {
  it('does nothing before Play', async () => {
    const game = await mount();
    const before = picture(game);
    clock.steps(120);
    await clock.wait(100);
    expect([game.state, game.score, game.best, game.timeLeft, clock.framesWaiting]).to.eql(['ready', 0, 0, 120, 0]);
    expect(picture(game) === before).to.equal(true);
    expect(localStorage.length).to.equal(0);
  });

  it('goes through its states, telling the page of each change and of nothing else', async () => {
    const game = await mount('duration="5"');
    const heard = listen(document.body);
    for (const method of ['pause', 'resume', 'reset', 'start', 'resume', 'start', 'pause', 'pause', 'resume'])
      game[method]();
    clock.steps(400);
    for (const method of ['pause', 'resume', 'reset']) game[method]();
    expect(changes(heard)).to.eql(['ready>playing', 'playing>paused', 'paused>playing', 'playing>over', 'over>ready']);
    expect(heard.filter(({ type }) => type === 'gameover')).to.have.length(1);
    expect(clock.framesWaiting).to.equal(0);
  });

  it('stops the clock while paused', async () => {
    const game = await begin(await mount());
    clock.steps(60);
    await click(game, 'Pause');
    clock.steps(600);
    expect([game.state, game.timeLeft, clock.framesWaiting]).to.eql(['paused', 119, 0]);
    await click(game, 'Resume');
    clock.frame();
    clock.steps(60);
    expect(game.timeLeft).to.equal(118);
  });

  it('sits out a stall', async () => {
    const game = await begin(await mount());
    clock.frame(30_000);
    clock.steps(60);
    expect(game.timeLeft).to.equal(119);
  });

  it('applies a change of rules from the next round', async () => {
    const game = await begin(await mount('duration="5" win-score="70"'));
    const heard = listen(game, ['gameover']);
    game.duration = 60;
    game.winScore = 9;
    clock.steps(300);
    expect(heard[0].winScore).to.equal(70);
    game.start();
    expect(game.timeLeft).to.equal(60);
  });

  it('uses a new seed for each round unless it has one', async () => {
    const game = await mount('duration="5"');
    const heard = listen(game, ['gameover']);
    for (const seed of [null, null, 'Reef']) {
      game.seed = seed;
      game.start();
      clock.steps(320);
    }
    expect(new Set(heard.map(({ seed }) => seed)).size).to.equal(3);
    expect(heard[2].seed).to.equal('Reef');
  });

  it('ends on the target with end-on-win', async () => {
    const game = await begin(await mount('end-on-win win-score="5" roster="clown-fish" seed="a"'));
    mash(game);
    expect(game.score).to.be.at.least(5);
    expect(game.timeLeft).to.be.above(0);
  });

  for (const method of ['start', 'resume']) {
    it(`is not sent round in circles by a listener that answers every pause with ${method}()`, async () => {
      const game = await begin(await mount());
      let calls = 0;
      game.addEventListener('statechange', ({ detail }) => detail.state === 'paused' && calls++ < 50 && game[method]());
      game.remove();
      expect([game.state, calls <= 2]).to.eql(['paused', true]);
    });
  }

  it('pauses when the focus goes to a host that has a tabindex of its own', async () => {
    const game = await begin(await mount('tabindex="0"'));
    HTMLElement.prototype.focus.call(game);
    expect(game.state).to.equal('paused');
  });

  it('plays the desktop field on a desktop when it is started before it is shown', async () => {
    const game = await mount('hidden duration="5"');
    const heard = listen(game, ['gameover']);
    game.start();
    clock.steps(320);
    expect(heard[0].replay).to.include('.desktop.');
  });

  it('lowers its resolution while frames are dropped, and restores it if that does not help', async () => {
    const widthAfter = async (frameMs) => {
      const canvas = find(await begin(await mount('', 400)), 'canvas');
      for (let i = 0; i < 400; i++) await clock.frame(frameMs(canvas.width));
      return canvas.width;
    };
    expect(await widthAfter(() => 1000 / 60)).to.equal(400);
    expect(await widthAfter((width) => Math.max(1000 / 60, width / 16))).to.equal(256);
    expect(await widthAfter(() => 1000 / 30)).to.equal(400);
  });

  it('stays for longer at a lower resolution that is still sharp', async () => {
    const ratio = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
    Object.defineProperty(window, 'devicePixelRatio', { value: 3, configurable: true });
    try {
      const canvas = find(await begin(await mount('', 200)), 'canvas');
      for (let i = 0; i < 85; i++) await clock.frame(25);
      for (let i = 0; i < 800; i++) await clock.frame();
      expect(canvas.width).to.equal(384);
    } finally {
      Object.defineProperty(window, 'devicePixelRatio', ratio);
    }
  });

  it('seldom changes its resolution on a device that cannot keep up at the full one', async () => {
    const canvas = find(await begin(await mount('', 400)), 'canvas');
    const widths = [400];
    for (let i = 0; i < 2400; i++) {
      // Every other frame is dropped above a size, and now and then below it.
      await clock.frame(i % (canvas.width > 300 ? 2 : 50) ? 1000 / 60 : 1000 / 30);
      if (canvas.width !== widths.at(-1)) widths.push(canvas.width);
    }
    expect(widths).to.eql([400, 256, 320, 256]);
  });

  for (const [dip, slowFrames] of Object.entries({ 'a short dip': 85, 'a long spell that a lower one helps': 400 })) {
    it(`gets its resolution back after ${dip}`, async () => {
      const canvas = find(await begin(await mount('', 200)), 'canvas');
      for (let i = 0; i < slowFrames; i++) await clock.frame(Math.max(1000 / 60, canvas.width / 8));
      await settle();
      expect(canvas.width).to.be.below(200);
      for (let i = 0; i < 600; i++) await clock.frame();
      await settle();
      expect(canvas.width).to.equal(200);
    });
  }

  it('still tells of the score and the end of a round whose last catch makes a listener reset it', async () => {
    const game = await begin(await mount('end-on-win win-score="5" roster="clown-fish" seed="a"'));
    const heard = listen(game);
    game.addEventListener('catch', () => game.reset());
    mash(game);
    expect(heard.slice(-5).map(({ type, state }) => state ?? type)).to.eql([
      'catch',
      'score',
      'over',
      'gameover',
      'ready',
    ]);
  });

  it('tells of each round that begins, and not of one that is resumed', async () => {
    const game = await mount();
    const heard = listen(game, ['gamestart']);
    const counts = [];
    for (const name of ['Play', 'Pause', 'Resume', 'Pause', 'Start over']) {
      await click(game, name);
      counts.push(heard.length);
    }
    expect(counts).to.eql([1, 1, 1, 1, 2]);
    game.start();
    expect(heard).to.eql(Array(3).fill({ type: 'gamestart', practice: false }));
  });

  it('can be started in the same breath as it is made', async () => {
    const { parentElement } = await mount();
    const game = Object.assign(document.createElement('fishing-time'), { duration: '30' });
    parentElement.replaceChildren(game);
    game.start();
    await settle();
    expect([game.state, game.timeLeft, document.activeElement === game]).to.eql(['playing', 30, true]);
  });

  for (const type of ['catch', 'score', 'gameover', 'statechange']) {
    for (const method of ['start', 'pause', 'resume', 'reset', 'remove']) {
      it(`stays consistent when a ${type} listener calls ${method}()`, async () => {
        const game = await begin(await mount('seed="a" duration="12" profile="desktop"', 300));
        const heard = listen(game);
        let called = false;
        game.addEventListener(type, () => ((called = true), game[method]()), { once: true });
        mash(game, () => called);
        await settle();
        const states = heard.filter((event) => event.type === 'statechange');
        states.forEach(({ previous }, i) => expect(previous).to.equal(states[i - 1]?.state ?? 'playing'));
        expect(called).to.equal(true);
        expect(states.at(-1)?.state ?? 'playing').to.equal(game.state);
        expect(clock.framesWaiting).to.equal(game.state === 'playing' ? 1 : 0);
        expect(heard.filter((event) => event.type === 'gameover').length).to.equal(
          ['catch', 'score'].includes(type) ? 0 : 1,
        );
      });
    }
  }
});
