const LOG_LINES = 60;
const game = document.querySelector('#game');
const log = document.querySelector('#log');

for (const type of ['statechange', 'catch', 'escape', 'score', 'gameover']) {
  game.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
    log.prepend(line);
    log.children[LOG_LINES]?.remove();
  });
}

document.querySelector('#copy').addEventListener('click', async () => {
  const snippet = document.querySelector('#snippet');
  getSelection().selectAllChildren(snippet);
  await navigator.clipboard.writeText(snippet.textContent);
  document.querySelector('#copied').textContent = 'Copied';
});

// So that Space starts a round at once.
game.updateComplete.then(() => game.focus());
