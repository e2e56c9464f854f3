import { expect } from 'chai';
import {
  begin,
  button,
  centreOf,
  click,
  clock,
  fakePress,
  find,
  listen,
  mount,
  mountHtml,
  press,
  settle,
  tap,
  textOf,
  touch,
} from '../support/game.js';

const FILLER = '<div style="height:2000px"></div>';

describe("the player's side", () => {
  it('keeps a choice of mute, either way, over how the host starts a new player', async () => {
    await click(await mount(), 'Mute');
    const game = await mount();
    expect([game.muted, (await mount('storage="off"')).muted]).to.eql([true, false]);
    await click(await mount(), 'Mute');
    const again = await mount('muted');
    expect(again.muted).to.equal(false);
    again.muted = true;
    await settle();
    expect(again.muted).to.equal(true);
  });

  it('can quit a round, and ending practice turns it off', async () => {
    const game = await begin(await mount());
    await click(game, 'Pause');
    await click(game, 'Menu');
    expect(game.state).to.equal('ready');
    const heard = listen(game, ['statechange']);
    await click(game, 'Settings');
    find(game, '[name=practice]').click();
    for (const name of ['Back', 'Play', 'Pause', 'End practice', 'Play']) await click(game, name);
    expect([game.timeLeft, heard.map(({ practice }) => practice)]).to.eql([120, [true, true, false, false]]);
  });

  for (const seconds of [0.1, 0.5, 1, 2.5]) {
    it(`stays on the result through a press every ${seconds} s, and leaves it after a rest`, async () => {
      const game = await begin(await mount('duration="9"', 300));
      while (game.state === 'playing') {
        fakePress(game);
        clock.steps(seconds * 60);
      }
      await settle();
      for (let i = 0; i < 5; i++) {
        await clock.wait(seconds * 1000);
        await press('Space');
      }
      expect(game.state).to.equal('over');
      await clock.wait(1200 + seconds * 1600);
      await press('Space');
      expect(game.state).to.equal('playing');
    });
  }

  it('starts nothing with Space once the game is scrolled out of view', async () => {
    const game = await mountHtml(`<fishing-time></fishing-time>${FILLER}`);
    game.focus();
    scrollTo(0, 1000);
    await settle();
    const scrolled = new Promise((resolve) => addEventListener('scrollend', () => scrollY > 1000 && resolve()));
    for (const key of ['Space', 'Enter']) await press(key);
    await scrolled;
    expect(game.state).to.equal('ready');
  });

  it("is brought into view by the player's Play but not by the host's, and is not scrolled away by the arrows", async () => {
    const game = await mountHtml(`<fishing-time style="width:800px"></fishing-time>${FILLER}`);
    scrollTo(0, 150);
    await settle();
    game.start();
    game.reset();
    await settle();
    expect(scrollY).to.equal(150);
    await tap(centreOf(button(game, 'Play')));
    await settle();
    expect([game.state, scrollY]).to.eql(['playing', 0]);
    await press('ArrowDown');
    await settle();
    expect(scrollY).to.equal(0);
  });

  it('pauses at a tap while another thumb steers', async () => {
    const game = await mount('', 360);
    await tap(centreOf(button(game, 'Play')));
    await settle();
    await touch('down', 'thumb', centreOf(button(game, 'Steer left')));
    await tap(centreOf(button(game, 'Pause')));
    await touch('up', 'thumb');
    await settle();
    expect(game.state).to.equal('paused');
  });
});

describe('a slow nextSeed', () => {
  async function asking() {
    const game = await mount();
    const asked = [];
    game.nextSeed = () => new Promise((resolve) => asked.push(resolve));
    await click(game, 'Play');
    return [game, asked];
  }

  it('is asked once however impatient the player, who is shown the wait', async () => {
    const [game, asked] = await asking();
    for (let i = 0; i < 2; i++) {
      await clock.wait(7000);
      await click(game, 'Play');
    }
    expect([asked.length, textOf(game, '[role=alert]')]).to.eql([1, 'One moment…']);
    asked[0]('late');
    await settle();
    expect([game.state, find(game, '[role=alert]')]).to.eql(['playing', null]);
  });

  it('is given up after 15 s, and may then be asked again', async () => {
    const [game, asked] = await asking();
    await clock.wait(15_000);
    asked[0]('too late');
    await settle();
    expect([game.state, textOf(game, '[role=alert]')]).to.eql(['ready', 'The round could not start. Try again.']);
    await click(game, 'Play');
    expect(asked).to.have.length(2);
  });

  it("may refuse in the host's words, which stay text", async () => {
    const [game, asked] = await asking();
    asked[0]({ reason: 'The <b>contest</b> has closed' });
    await settle();
    expect([game.state, textOf(game, '[role=alert]')]).to.eql(['ready', 'The <b>contest</b> has closed']);
  });
});
