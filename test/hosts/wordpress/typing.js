// Shortcodes as people type them, and as editors leave them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paragraph, shortcodeBlock } from '../support/wordpress-content.js';

export function typingTests(wp) {
  test('reads values as people type them', async () => {
    const game = `[fishing-time duration="60" intro="Bob's “big” day" muted end-on-win]`;
    const species = `[fishing-species name="Golden mug" src="${wp.mug}" points="200"]`;
    const clean = `${game}${species}${species}[/fishing-time]`;
    const [expected] = await wp.games(clean);
    assert.deepEqual(expected.attributes, { duration: '60', muted: 'true', 'end-on-win': 'true' });
    assert.deepEqual([expected.slots.intro, expected.catches[1].name], ["Bob's “big” day", 'Golden mug']);

    for (const typed of [
      clean.replace(/"(.*?)"/g, '“$1”'),
      clean.replace(/"(.*?)"/g, '”$1″'),
      clean.replace(/"(.*?)"/g, '‘$1’'),
      clean.replace(/"(.*?)"/g, '«\u00a0$1\u00a0»'),
      clean.replace(/"(.*?)"/g, '&#8220;$1&#8221;'),
      clean.replace('mug"', 'mug”').replace('"60"', '60').replace('end-on-win', 'End_On_Win'),
      clean.replaceAll(' ', '\u00a0'),
      clean.replaceAll(' ', '&nbsp;'),
      clean.replaceAll(' ', '\n'),
      clean.replaceAll('][', ']\n['),
      clean.replaceAll('][', ']\n\n['),
      clean.replaceAll(species, species.replace(']', ' /]')),
      clean.replaceAll(wp.mug, `<a href="${wp.mug}">${wp.mug}</a>`),
      `${game}\n${species}\n${species}`,
      paragraph(clean.replaceAll('][', ']<br>[').replaceAll(' ', '<br>')),
      [game, species, species, '[/fishing-time]'].map(paragraph).join('\n\n'),
      shortcodeBlock(clean.replaceAll(' ', '\n').replaceAll('][', ']\n[')),
    ]) {
      assert.deepEqual(await wp.read(typed), { games: [expected], text: '' }, typed);
    }
  });

  test('reads quotes and brackets that the editor has decoded on reopening a post', async () => {
    const [intro, name] = ['Say "hi" [now [or never]]', 'Golden "mug" [1]'];
    const [game] = await wp.games(
      `[fishing-time intro="${intro}" muted][fishing-species name="${name}" points="2"][/fishing-time]`,
    );
    assert.deepEqual(
      [game.attributes, game.slots, game.catches],
      [{ muted: 'true' }, { intro }, [{ name, points: '2' }]],
    );
  });

  test('keeps two games and the text between them, with or without closing tags', async () => {
    const two = (first, second) =>
      `[fishing-time seed=a${first}\n\nBetween\n\n[fishing-time seed=b][fishing-species name=B]${second}\n\nAfter`;
    const check = ({ games, text }, content) => {
      const found = games.map(({ attributes, catches }) => `${attributes.seed} has ${catches.length}`);
      assert.deepEqual([found, text], [['a has 0', 'b has 1'], 'Between After'], content);
    };
    for (const first of [']', ' /]', '][/fishing-time]']) {
      for (const second of ['', '[/fishing-time]']) check(await wp.read(two(first, second)), two(first, second));
    }
    const template = await wp.site.php(`echo do_shortcode('${two(']', '[/fishing-time]')}');`);
    check(await wp.parse(`<div class="entry-content">${template}</div>`), template);

    const { games, text } = await wp.read('Type [[fishing-time]] for this: [fishing-time][/fishing-time]');
    assert.deepEqual([games.length, text], [1, 'Type [fishing-time] for this:']);
  });
}
