import { expect } from 'chai';
import { button, find, mountHtml, settle, waitFor } from '../support/game.js';
import { choose, mountVoyage, TAG } from './page.js';

async function frameWith(html, parent) {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: html, width: 720, height: 440 });
  await new Promise((onload) => parent.append(Object.assign(frame, { onload })));
  return frame;
}

describe('voyage.js', () => {
  for (const scripts of [
    ['voyage', 'fishing-time'],
    ['fishing-time', 'voyage', 'voyage'],
  ]) {
    it(`gives one Voyage button when the scripts are ${scripts.join(', ')}`, async () => {
      const { parentElement } = await mountHtml('<fishing-time hidden></fishing-time>');
      const tags = scripts.map((name) => `<script src="/dist/${name}.js"></script>`).join('');
      const watch = '<script>errors = []; onerror = (message) => errors.push(message)</script>';
      const frame = await frameWith(`${watch}<fishing-time>${TAG}</fishing-time>${tags}`, parentElement);
      const game = frame.contentDocument.querySelector('fishing-time');
      await waitFor(() => button(game, 'Voyage'));
      expect(game.shadowRoot.querySelectorAll("[data-command='voyage.title']")).to.have.length(1);
      await choose(game, 'Voyage');
      await choose(game, 'Set sail');
      expect([!!game.shadowRoot.querySelector('.harbour'), frame.contentWindow.errors.length]).to.eql([false, 0]);
    });
  }

  it('keeps its styles when the game is moved into another document', async () => {
    const game = await mountVoyage();
    const frame = await frameWith('', game.parentElement);
    frame.contentDocument.body.append(game);
    await settle();
    await choose(game, 'Voyage');
    expect(frame.contentWindow.getComputedStyle(find(game, '.harbour')).display).to.equal('grid');
  });
});
