import { expect } from 'chai';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { Controls } from '../../dist/lib/input/controls.js';
import { verifyVoyage, Voyage } from '../../dist/lib/voyage/index.js';
import { helm } from '../bots/sail.js';
import { expertSailor } from '../bots/sailors.js';
import { begin, button, centreOf, click, clock, find, listen, mash, mount, press } from '../support/game.js';
import { settle, tap, textOf, touch, warnings } from '../support/game.js';
import { choose, follow, landsChain, mountVoyage, NEWS, pass, resume, saveAt, setSail, stored } from './page.js';

const ARROWS = { '-1': 'ArrowLeft', 1: 'ArrowRight' };

describe('a voyage in the built files', () => {
  it('is offered only by a game that holds its tag', async () => {
    expect([!!button(await mount(), 'Voyage'), !!button(await mountVoyage(), 'Voyage')]).to.eql([false, true]);
  });

  it("is the engine's with real keys, and no part of the host's contest", async () => {
    const game = await mountVoyage('seed="keys" win-score="1" profile="desktop"', 400, '<p slot="win">Prize</p>');
    let asked = 0;
    game.nextSeed = () => `${asked++}`;
    const heard = listen(document, NEWS);
    await click(game, 'Voyage');
    await click(game, 'Set sail');
    clock.frame();
    const hands = {
      press: () => press('Space'),
      async steer(to, from) {
        if (from) await sendKeys({ up: ARROWS[from] });
        if (to) await sendKeys({ down: ARROWS[to] });
      },
    };
    const voyage = new Voyage({ seed: 'keys' });
    const expected = await follow(game, voyage, { hands });
    // Then every bait is left to break free.
    const decide = () => ({ steer: 0, press: voyage.leg.hook.state === 'IDLE' && voyage.leg.steps % 300 === 299 });
    while (!voyage.over) expected.push(...(await follow(game, voyage, { decide })));
    expect(heard).to.eql([...expected, { type: 'voyageover', ...voyage.outcome, assisted: false }]);
    expect(new Set(heard.map(({ type }) => type))).to.have.all.keys('catch', 'escape', 'score', 'voyageover');
    expect(verifyVoyage(heard.at(-1).replay, { seed: 'keys' })).to.include({ ok: true, score: game.score });
    expect([game.state, asked, game.querySelector('p').assignedSlot]).to.eql(['over', 0, null]);
    expect([stored().best, stored().saves]).to.eql([{ voyage: game.score }, { voyage: [] }]);
    game.reset();
    expect(game.best).to.equal(0);
  });

  it('has its chain steered with two thumbs', async () => {
    const game = await mountVoyage('seed="thumbs"', 360);
    const heard = listen(game, NEWS);
    await choose(game, 'Voyage');
    game.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    await tap(centreOf(button(game, 'Set sail')));
    await settle();
    clock.frame();
    const [reel, left, right] = ['Cast', 'Steer left', 'Steer right'].map((name) => centreOf(button(game, name)));
    const hands = {
      press: () => tap(reel, 'right thumb'),
      async steer(to, from) {
        if (from) await touch('up', 'left thumb');
        if (to) await touch('down', 'left thumb', to < 0 ? left : right);
      },
    };
    const expected = await follow(game, new Voyage({ seed: 'thumbs', field: 'mobile-tall' }), {
      hands,
      done: landsChain,
    });
    expect(heard).to.eql(expected).and.not.be.empty;
  });

  it('has its chain steered with the mouse', async () => {
    const game = await setSail(await mountVoyage('seed="mouse" profile="desktop"', 640));
    const heard = listen(game, NEWS);
    const voyage = new Voyage({ seed: 'mouse' });
    const [bot, controls] = [helm(voyage, expertSailor()), new Controls()];
    const expected = [];
    let [way, owed, towed] = [0, 0, 0];
    for (let events = []; !landsChain(events) && !voyage.leg.offer; owed++) {
      const { steer, press } = bot();
      const { boat, hook } = voyage.leg;
      if (steer !== way || press) {
        // At this width a pixel of the page is two of the field.
        const x = steer ? 320 + steer * 300 : Math.round(boat.tipX / 2);
        clock.steps(owed);
        [way, owed, controls.goalX] = [steer, 0, x * 2];
        await sendMouse({ type: press ? 'click' : 'move', position: [x, 200] });
      }
      const input = { steer: controls.read(boat).steer, press };
      if (hook.fight && input.steer) towed++;
      expected.push(...(events = voyage.step(input)).filter(({ type }) => NEWS.includes(type)));
    }
    await pass(owed);
    expect([heard, towed > 0, voyage.log.bestChain.links.length > 1]).to.eql([expected, true, true]);
  });

  it('stands still when paused, and leaves no frame after Menu or removal', async () => {
    saveAt([1, 1], { atCrates: true });
    const game = await resume();
    await pass(30);
    game.pause();
    const { timeLeft } = game;
    await pass(60);
    expect([game.timeLeft, clock.framesWaiting]).to.eql([timeLeft, 0]);
    expect(textOf(game, '.card')).to.include('Score 2,000');
    await choose(game, 'Menu');
    expect([game.state, game.score, clock.framesWaiting]).to.eql(['ready', 0, 0]);
    await choose(game, 'Continue');
    expect([game.state, !!find(game, '.offer'), clock.framesWaiting]).to.eql(['playing', true, 1]);
    game.remove();
    await settle();
    expect(clock.framesWaiting).to.equal(0);
  });

  it('lends its places to a classic round, which verifies', async () => {
    const game = await begin(await mountVoyage('place="ice" seed="a" duration="15"'));
    const heard = listen(game, ['gameover']);
    mash(game);
    const [{ replay, score, catches }] = heard;
    const options = { seed: 'a', duration: 15 };
    expect(verifyReplay(replay, { ...options, place: 'ice' })).to.deep.include({ ok: true, score, catches });
    expect([verifyReplay(replay, options).ok, warnings]).to.eql([false, []]);
  });
});
