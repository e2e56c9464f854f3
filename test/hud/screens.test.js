import { expect } from 'chai';
import { SPECIES } from '../../dist/lib/engine/index.js';
import {
  begin,
  button,
  centreOf,
  click,
  clock,
  fakePress,
  find,
  focusedName,
  listen,
  mash,
  mount,
  press,
  settle,
  sureCatch,
  tap,
  textOf,
} from '../support/game.js';

/** Casts until something is on the hook that fights. */
async function startFight(game) {
  while (!find(game, '.power')) {
    fakePress(game);
    clock.steps(30);
    await settle();
  }
}

describe('the HUD', () => {
  it('starts with the goal, the controls and a guide to every species', async () => {
    const game = await mount('duration="90" win-score="1500"');
    expect(textOf(game)).to.include('Catch 1,500 points in 1:30').and.to.include('Space');
    await click(game, 'Fish guide');
    for (const { name } of SPECIES) expect(textOf(game)).to.include(name);
    expect(textOf(game)).to.include('Crab+1,000').and.to.include('Jellyfish-25');
    await click(game, 'Back');
    expect(focusedName(game)).to.equal('Fish guide');
  });

  it('shows the score, the progress and a clock that turns urgent', async () => {
    const game = await begin(await mount(`${sureCatch()} duration="30"`));
    mash(game, () => game.score > 0);
    await settle();
    expect(textOf(game, '.score b')).to.equal(`${game.score}`);
    expect(find(game, '[role=progressbar]').ariaValueNow).to.equal(`${game.score}`);
    clock.steps(Math.round((game.timeLeft - 10) * 60) - 1);
    await settle();
    expect([textOf(game, '.clock'), !!find(game, '.urgent')]).to.eql(['0:11', false]);
    clock.steps(1);
    await settle();
    expect([textOf(game, '.clock'), !!find(game, '.urgent')]).to.eql(['0:10', true]);
  });

  it('says "Tap fast!" by a draining power bar until the player has won a fight', async () => {
    const game = await begin(await mount('seed="a"'));
    await startFight(game);
    expect(textOf(game, '.power')).to.equal('Tap fast!');
    const level = () =>
      find(game, '.power i').getBoundingClientRect().right - find(game, '.power .meter').getBoundingClientRect().left;
    const before = level();
    clock.steps(30);
    await settle();
    expect(level()).to.be.below(before);
    const heard = listen(game, ['catch']);
    mash(game, () => heard.length);
    await startFight(await begin(await mount('seed="a"')));
    expect(textOf(document.querySelector('fishing-time'), '.power')).to.equal('');
  });

  it('ends with the result and the haul', async () => {
    const game = await begin(await mount('seed="a" duration="20" win-score="100000"'));
    const heard = listen(game, ['gameover']);
    mash(game);
    await settle();
    expect(textOf(game)).to.include('GAME OVER');
    expect(textOf(game, '.total')).to.equal(`${game.score}`);
    const haul = Object.entries(heard[0].catches);
    expect(haul.length).to.be.above(0);
    for (const [id, count] of haul)
      expect(textOf(game)).to.include(`${SPECIES.find((each) => each.id === id).name}×${count}`);
  });

  for (const [how, jab] of Object.entries({
    keys: () => press('Space'),
    taps: (game) => tap(centreOf(button(game, 'Play again'))),
  })) {
    it(`is not restarted by the last frantic ${how}, but is by the next deliberate one`, async () => {
      const game = await begin(await mount('duration="5"'));
      clock.steps(300);
      await settle();
      for (let ms = 0; ms < 1800; ms += 60) await jab(game).then(() => clock.wait(60));
      expect(game.state).to.equal('over');
      await clock.wait(1200);
      await jab(game);
      await settle();
      expect(game.state).to.equal('playing');
    });
  }
});
