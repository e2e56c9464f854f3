// Which attributes, styles and addresses the PHP passes on.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FIELD_READERS } from '../../../dist/lib/config/definition.js';
import { attributeName } from '../../../dist/lib/config/values.js';
import { ROOT } from '../support/site.js';
import { block, shortcode } from '../support/wordpress-content.js';
import { CASES } from './cases.js';

export function valueTests(wp) {
  test('takes every attribute of the element and every field of a species', async () => {
    const names = JSON.parse(readFileSync(`${ROOT}custom-elements.json`))
      .modules.flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === 'fishing-time')
      .attributes.map(({ name }) => name);
    const fields = Object.keys(FIELD_READERS).map(attributeName);
    const all = (keys, joint) =>
      Object.fromEntries(keys.map((key) => [key.replaceAll('-', joint), '/a?b={seed}&c={score}']));
    for (const joint of '-_') {
      const [game] = await wp.games(shortcode(all([...names, 'lang'], joint), [all(fields, joint)]));
      assert.deepEqual([game.attributes, game.catches], [all([...names, 'lang'], '-'), [all(fields, '-')]]);
    }
  });

  test('drops other attributes, other CSS and script addresses', async () => {
    const script = 'javascript:window.hit=1';
    const unknown = { onclick: 'window.hit=1', style: 'position:fixed', id: 'a' };
    const settings = {
      ...unknown,
      ...{
        sky: 'red;position:fixed',
        water: 'url(/a)',
        boat: 'rgb(0,0,0) url(/a)',
        accent: 'var(--a)',
        panel: 'u\\72l(/a)',
      },
      ...{ text: 'red/*', font: 'a";background:url(/a)', radius: '1px!important' },
      ...{ logo: script, 'win-link': ` JaVa\tScript:window.hit=1`, 'share-url': script, win: 'Won' },
      ...{ 'backdrop-src': script, 'mascot-src': script, 'win-2-link': script, 'win-3-link': script },
    };
    const catches = [{ ...unknown, name: 'A', src: script }];
    const misshapen = block({ ...settings, seed: { a: 1 }, 'a onclick=window.hit=1 b': '1' }, catches);
    const expected = {
      attributes: {},
      catches: [{ name: 'A' }],
      slots: { win: 'Won' },
      link: null,
      tags: 'fishing-species span',
    };
    assert.deepEqual(await wp.games(shortcode(settings, catches) + misshapen), [expected, expected]);

    const page = await wp.view(
      `${block('a', [1, null])}<a title="[fishing-time seed='a onfocus=window.hit=1 b']">A</a>`,
    );
    assert.equal(await page.$('[onfocus]'), null);
  });

  test('the title joins the other messages, however they are typed', async () => {
    const typed = ['{"play":"Go","title":"Old"}', '{“play”: “Go”,}', 'not JSON'];
    const games = await wp.games(typed.map((messages) => shortcode({ title: 'Café', messages })).join(''));
    assert.deepEqual(
      games.map(({ attributes }) => JSON.parse(attributes.messages)),
      [{ title: 'Café', play: 'Go' }, { title: 'Café', play: 'Go' }, { title: 'Café' }],
    );
  });

  test('a place beyond the reef brings the voyage once, or only the places if it is off', async () => {
    const typed = [
      'voyage',
      'place=kelp',
      'place=“ Ice ”',
      'place=abyss voyage',
      'place=ice voyage="off"',
      'place=reef',
      'place=moon',
    ];
    const games = await wp.games(typed.map((each) => `[fishing-time ${each}]`).join(' '));
    assert.deepEqual(
      games.map(({ tags }) => tags),
      [...Array(4).fill('fishing-voyage'), 'fishing-places', '', ''],
    );
  });

  for (const [kind, write] of Object.entries({ shortcode, block })) {
    test(`a ${kind} keeps and drops the styles and addresses of the table`, async () => {
      const games = await wp.games(CASES.map(({ name, typed }) => write({ [name]: typed, win: 'Won' })).join('\n\n'));
      const found = games.map(({ attributes, slots, link }, i) => {
        const css = attributes.style?.replace(`--fishing-time-${CASES[i].name}:`, '').slice(0, -1);
        return { ...CASES[i], kept: css ?? slots.logo ?? link };
      });
      assert.deepEqual(found, CASES);
    });
  }
}
