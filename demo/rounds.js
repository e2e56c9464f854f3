/** Calls `listener` as each round or voyage begins. */
export function onEachBeginning(game, listener) {
  let clock;
  game.addEventListener('statechange', ({ detail: { state, previous } }) => {
    // Start over leaves the pause screen just as Resume does, but with a new clock.
    const restarted = previous === 'paused' && state === 'playing' && game.timeLeft !== clock;
    if (restarted || (['ready', 'over'].includes(previous) && state !== 'ready')) listener();
    clock = game.timeLeft;
  });
}
