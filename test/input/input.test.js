import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import {
  begin,
  button,
  centreOf,
  click,
  clock,
  find,
  focusedName,
  mount,
  press,
  settle,
  tap,
  textOf,
  touch,
} from '../support/game.js';

/** A game whose touch controls are showing: they light up with the way that the boat is going. */
async function withPad() {
  const game = await mount('seed="a"');
  await tap(centreOf(button(game, 'Play')));
  await settle();
  clock.frame();
  return game;
}

async function heading(game) {
  clock.frame();
  await settle();
  return find(game, '.held')?.ariaLabel;
}

describe('input', () => {
  it('shows a press in the very next frame of a 240 Hz display', async () => {
    const game = await begin(await mount());
    clock.steps(1);
    await settle();
    expect(textOf(game)).to.include('Press Space or click to cast');
    await press('Space');
    clock.frame(1000 / 240);
    await settle();
    expect(textOf(game)).to.not.include('to cast');
  });

  it('does not lose a tap on a steering key between two steps', async () => {
    for (const key of ['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD']) {
      localStorage.clear();
      await begin(await mount());
      await press(key);
      clock.frame();
      expect(localStorage.getItem('fishing-time:default'), key).to.include('"steer":1');
    }
  });

  it('pauses with P or Escape, and goes on with P, Space or Enter', async () => {
    const game = await begin(await mount());
    for (const [stop, go] of [
      ['KeyP', 'KeyP'],
      ['Escape', 'Space'],
      ['Escape', 'Enter'],
    ]) {
      await press(stop);
      await settle();
      expect([game.state, focusedName(game)]).to.eql(['paused', 'Resume']);
      await press(go);
      await settle();
      expect(game.state).to.equal('playing');
    }
  });

  it('gives Space back to the reel after a click on Mute', async () => {
    const game = await begin(await mount());
    await click(game, 'Mute');
    await press('Space');
    expect([game.muted, game.state, focusedName(game)]).to.eql([true, 'playing', 'Fishing Time']);
  });

  it('steers by the half of the pad that a sliding thumb is over', async () => {
    const game = await withPad();
    await touch('down', 'thumb', centreOf(button(game, 'Steer left')));
    expect(await heading(game)).to.equal('Steer left');
    await touch('move', 'thumb', centreOf(button(game, 'Steer right')));
    await settle();
    expect(await heading(game)).to.equal('Steer right');
    await touch('up', 'thumb');
    expect(await heading(game)).to.equal(undefined);
  });

  it('takes keys and a finger at once', async () => {
    const game = await withPad();
    await sendKeys({ down: 'ArrowRight' });
    await tap(centreOf(game));
    clock.frame();
    await sendKeys({ up: 'ArrowRight' });
    expect(localStorage.getItem('fishing-time:default')).to.include('"cast":1');
  });
});
