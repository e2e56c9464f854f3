import { expect } from 'chai';
import { Round } from '../../dist/lib/engine/index.js';
import { begin, find, mount, settle, textOf } from '../support/game.js';
import { fakeHands, mirror, sureShot } from '../support/mirror.js';

const numberIn = ({ textContent }) => Number(textContent.replace('−', '-').replace(/[^\d-]/g, ''));

async function resultOf(bot) {
  const game = await begin(await mount('seed="a" duration="30" profile="desktop"', 400));
  const events = await mirror(new Round({ seed: 'a', duration: 30 }), bot, fakeHands(game));
  await settle();
  const sum = (reasons) => events.reduce((all, { reason, delta }) => all + (reasons.includes(reason) ? delta : 0), 0);
  const haul = [...game.shadowRoot.querySelectorAll('.gallery b')].reduce((all, each) => all + numberIn(each), 0);
  expect(haul)
    .to.equal(sum(['catch']))
    .and.to.not.equal(0);
  return { game, haul, lost: sum(['escape', 'evade']) };
}

describe('the result', () => {
  it('adds up from the points of each kind caught and a line for escapes', async () => {
    // It lets the first fish go, and casts no more until that has left.
    const bot = (round) => () =>
      (round.score < 0 || round.hook.fight) && round.timeLeft > 15 ? { steer: 0 } : sureShot(round)();
    const { game, haul, lost } = await resultOf(bot);
    expect(textOf(game, '.escapes')).to.include('Got away');
    expect(numberIn(find(game, '.escapes')))
      .to.equal(lost)
      .and.to.be.below(0);
    expect(numberIn(find(game, '.total'))).to.equal(haul + lost);
  });

  it('has no such line when nothing got away', async () => {
    const { game, haul } = await resultOf(sureShot);
    expect([find(game, '.escapes'), numberIn(find(game, '.total'))]).to.eql([null, haul]);
  });
});
