import { centreOf, clock, fakePress, find, mash, settle, tap } from './game.js';

/** Takes a game with a short round through every screen by touch, and calls `look` with the name of each. */
export async function tour(game, look, { armed = false } = {}) {
  const show = async (name) => {
    await settle();
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await look(name);
  };
  const command = (name) => find(game, `[data-command=${name}]`).click();
  await show('start');
  for (const panel of ['guide', 'logbook', 'settings']) {
    command(panel);
    await show(panel);
    command('back');
    await settle();
  }
  await tap(centreOf(find(game, '[data-primary]')));
  await settle();
  clock.frame();
  clock.steps(5);
  await show('play');
  while (!find(game, '.power')) {
    fakePress(game);
    clock.steps(30);
    await settle();
  }
  await tap(centreOf(find(game, '.play')));
  await show('fight');
  game.pause();
  await show('pause');
  game.resume();
  mash(game);
  if (armed) await clock.wait(1300);
  await show('result');
}
