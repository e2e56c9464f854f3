const game = document.querySelector('fishing-time');
const prize = document.querySelector('#prize');

async function ask(path, options) {
  const response = await fetch(path, options);
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

game.nextSeed = async () => (await ask('seed', { method: 'POST' })).seed;

game.addEventListener('gameover', async ({ detail: { result, seed, replay } }) => {
  if (result !== 'win') return;
  prize.textContent = 'Checking your round…';
  try {
    const { coupon } = await ask('claim', { method: 'POST', body: JSON.stringify({ seed, replay }) });
    prize.textContent = coupon ? `Your coupon: ${coupon}` : 'That round did not reach the target.';
  } catch (error) {
    prize.textContent = `No coupon. ${error.message}`;
  }
});

// The page plays by the server's rules, so there is one copy of them.
Object.assign(game, await ask('rules'), { hidden: false });
