import { expect } from 'chai';
import { clock, find, focusedName, listen, mount, mountHtml, settle, sureCatch } from '../support/game.js';

const BUTTONS = { A: 0, B: 1, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

describe('a gamepad', () => {
  let pad;
  let rumbles;

  beforeEach(() => {
    rumbles = [];
    const vibrationActuator = { playEffect: async (type) => rumbles.push(type) };
    pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0], vibrationActuator };
    navigator.getGamepads = () => [null, pad];
  });
  afterEach(() => delete navigator.getGamepads);

  async function push(...names) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        pad.buttons[BUTTONS[name]].pressed = pressed;
        clock.frame();
      }
      await settle();
    }
  }

  it('plays a round from the start screen to the next round, and rumbles on a bite', async () => {
    const game = await mount(`${sureCatch()} duration="8"`);
    const heard = listen(game, ['catch']);
    game.focus();
    await push('A', 'START');
    expect(game.state).to.equal('paused');
    await push('B');
    while (game.state === 'playing') await push('A').then(() => clock.steps(8));
    expect(heard.length).to.be.above(0);
    expect(rumbles).to.include('dual-rumble');
    await push('A');
    expect(game.state).to.equal('over');
    await clock.wait(1300);
    await push('A');
    pad.axes[0] = -0.9;
    clock.steps(24);
    expect([game.state, localStorage.getItem('fishing-time:default').includes('steer')]).to.eql(['playing', true]);
  });

  it('works the guide and every setting', async () => {
    const game = await mount('', 360);
    game.focus();
    await push('DOWN');
    expect(focusedName(game)).to.equal('Fish guide');
    await push('A', 'UP', 'DOWN');
    expect(find(game, '.scroll').scrollTop).to.be.above(0);
    await push('B');
    while (focusedName(game) !== 'Settings') await push('RIGHT');
    await push('A', 'UP', 'LEFT', 'UP', 'LEFT', 'UP', 'A', 'UP', 'UP', 'UP', 'UP', 'A');
    expect(JSON.parse(localStorage.getItem('fishing-time:default')).settings).to.eql({
      volume: 70,
      music: 50,
      cues: true,
      reeling: 'auto',
    });
  });

  it('is heard only by the game that has the focus, and is not polled otherwise', async () => {
    await mountHtml(
      '<input><fishing-time style="width:400px"></fishing-time><fishing-time style="width:400px"></fishing-time>',
    );
    const games = [...document.querySelectorAll('fishing-time')];
    await push('A');
    expect(clock.framesWaiting).to.equal(0);
    games[1].focus();
    await push('A');
    expect(games.map(({ state }) => state)).to.eql(['ready', 'playing']);
    document.querySelector('input').focus();
    await push('A');
    expect([...games.map(({ state }) => state), clock.framesWaiting]).to.eql(['ready', 'paused', 0]);
  });
});
