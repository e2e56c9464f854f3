import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { Round } from '../../dist/lib/engine/index.js';
import { reelFor, Sweeper } from '../../dist/lib/input/assists.js';
import {
  begin,
  button,
  click,
  clock,
  focusedName,
  listen,
  mash,
  mount,
  press,
  settle,
  sureCatch,
  textOf,
} from '../support/game.js';

async function mountWith(labels, attributes = `${sureCatch({ strength: 20 })} duration="10"`) {
  const game = await mount(attributes);
  await click(game, 'Settings');
  for (const label of labels)
    [...game.shadowRoot.querySelectorAll('label')].find((each) => each.textContent.trim().startsWith(label)).click();
  await click(game, 'Back');
  return game;
}

describe('assists', () => {
  for (const [label, held, catches] of [
    ['Tap', true, 0],
    ['Hold', false, 0],
    ['Hold', true, 1],
    ['Automatic', false, 1],
  ]) {
    it(`with ${label} and one press that is ${held ? '' : 'not '}held, lands ${catches}`, async () => {
      const game = await begin(await mountWith([label]));
      const heard = listen(game, ['catch', 'gameover']);
      await sendKeys({ [held ? 'down' : 'press']: ' ' });
      clock.steps(600);
      if (held) await sendKeys({ up: ' ' });
      expect([heard.length - 1, heard.at(-1).assisted]).to.eql([catches, label !== 'Tap']);
    });
  }

  it('lets a bot win with one button and automatic reeling', async () => {
    const game = await mountWith(['One button', 'Automatic'], 'seed="switch"');
    const heard = listen(game, ['gameover']);
    await click(game, 'Play');
    clock.frame();
    // The bot watches a copy of the round, and presses a quarter of a second after it sees a good cast coming.
    const copy = new Round({ seed: 'switch' });
    const sweeper = new Sweeper();
    for (let pressAt = -1, owed = 0; !copy.over; owed++) {
      if (pressAt < copy.steps && copy.aim(0.25)?.species.points > 10) pressAt = copy.steps + 15;
      const pressed = pressAt === copy.steps;
      if (pressed) {
        clock.steps(owed);
        owed = 0;
        await press(' ');
      }
      copy.step(sweeper.steerFor(copy, reelFor(copy, { steer: 0, press: pressed })));
    }
    clock.steps(7200);
    expect(heard[0]).to.include({ result: 'win', score: copy.score, assisted: true });
  });

  it('runs at half speed, and counts as assisted even if turned off again', async () => {
    const game = await begin(await mountWith(['Half speed']));
    const heard = listen(game, ['gameover']);
    clock.steps(120);
    expect(game.timeLeft).to.equal(9);
    await press('Escape');
    await click(game, 'Settings');
    game.shadowRoot.querySelector('[name=halfSpeed]').click();
    await press('Escape');
    await settle();
    expect([game.state, focusedName(game)]).to.eql(['paused', 'Settings']);
    game.resume();
    clock.frame();
    clock.steps(540);
    game.start();
    clock.steps(620);
    expect(heard.map(({ assisted }) => assisted)).to.eql([true, false]);
  });

  it('has a practice with no clock, no record and no gameover, which the player ends', async () => {
    const game = await begin(await mountWith(['Practice'], `${sureCatch()} duration="5" end-on-win win-score="5"`));
    const heard = listen(game);
    let presses = 0;
    mash(game, () => presses++ > 120);
    expect([game.state, game.timeLeft, game.best]).to.eql(['playing', Infinity, 0]);
    expect(heard.some(({ type, score }) => type === 'score' && score > 0)).to.equal(true);
    await click(game, 'Pause');
    await click(game, 'End practice');
    expect([game.state, game.best, heard.some(({ type }) => type === 'gameover')]).to.eql(['ready', 0, false]);
    expect(localStorage.getItem('fishing-time:default')).to.not.include('best');
  });

  it('remembers the choices, except with storage="off", and survives junk', async () => {
    const chosen = async (attributes) => {
      const game = await mount(attributes);
      await click(game, 'Settings');
      return [...game.shadowRoot.querySelectorAll(':checked, [type=range]')].map(
        ({ name, value }) => `${name} ${value}`,
      );
    };
    const game = await mountWith(['Hold', 'Sound cues']);
    await click(game, 'Settings');
    button(game, 'Volume').focus();
    await press('ArrowLeft');
    expect(await chosen()).to.eql(['reeling hold', 'cues on', 'music 60', 'volume 70']);
    expect(await chosen('storage="off"')).to.eql(['reeling tap', 'music 60', 'volume 80']);
    localStorage.setItem('fishing-time:default', '{"version":1,"settings":{"reeling":7,"volume":1e9,"practice":"no"}}');
    expect(await chosen()).to.eql(['reeling tap', 'music 60', 'volume 80']);
    expect(textOf(await mountWith(['Practice']))).to.include('Practice');
  });
});
