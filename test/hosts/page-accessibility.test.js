import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, clickPrimary, settle, sleep } from './support/browser.js';
import { boxOf, call, GAME, PHONE, usePages } from './support/pages.js';

const { visit } = usePages();

/** The browser's own accessibility tree, as `role: name` lines. */
async function treeOf(page) {
  await settle(page);
  const { nodes } = await (await page.createCDPSession()).send('Accessibility.getFullAXTree');
  return nodes.filter(({ ignored }) => !ignored).map(({ role, name }) => `${role.value}: ${name?.value ?? ''}`.trim());
}

async function assertTree(page, expected) {
  const tree = await treeOf(page);
  assert.deepEqual(
    expected.filter((line) => !tree.includes(line)),
    [],
    tree.join('\n'),
  );
  assert.deepEqual(
    tree.filter((line) => /^(button|checkbox|radio|slider|image|progressbar|dialog|Canvas):$/.test(line)),
    [],
  );
}

test('the accessibility tree names everything on every screen', async () => {
  const page = await visit(GAME, { viewport: PHONE });
  const tap = async (selector) => (
    await page.$eval(`fishing-time >>> ${selector}`, (button) => button.click()),
    settle(page)
  );
  await assertTree(page, [
    'group: Fishing Time',
    'heading: Fishing Time',
    'button: Play',
    'button: Mute',
    'StaticText: Catch 500 points in 0:12',
    'status:',
  ]);
  await tap('[data-command=settings]');
  await assertTree(page, [
    'dialog: Settings',
    'radiogroup: Reeling',
    'radio: Automatic',
    'checkbox: Half speed Twice the time to react',
    'slider: Volume',
  ]);
  await tap('[data-command=back]');
  await tap('[data-command=guide]');
  await assertTree(page, ['dialog: Fish guide', 'heading: Avoid these', 'StaticText: Jellyfish', 'StaticText: -25']);
  await call(page, 'start');
  await assertTree(page, [
    'application: Fishing Time',
    'progressbar: Target 500',
    'timer: Time left',
    'button: Pause',
    'button: Steer left',
    'button: Cast',
  ]);
  await call(page, 'pause');
  await assertTree(page, ['dialog: Paused', 'button: Resume']);
  await call(page, 'resume');
  await advance(page, 800);
  await sleep(1400);
  await assertTree(page, ['dialog: GAME OVER', 'button: Play again', 'StaticText: GAME OVER Score 0.']);
});

test('with reduced motion, nothing but the game itself moves', async () => {
  const movement = async (value) => {
    const page = await visit(GAME);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    await clickPrimary(page);
    const sky = new Set();
    let animations = 0;
    // Steering would move the islands, and a bite would shake them.
    await page.keyboard.down('ArrowLeft');
    for (let i = 0; i < 25; i++) {
      await advance(page, 10);
      await page.keyboard.press('Space');
      const seen = await page.$eval('fishing-time', ({ shadowRoot }) => [
        shadowRoot.querySelector('canvas').getContext('2d').getImageData(800, 60, 150, 90).data.join(),
        shadowRoot.getAnimations().length,
      ]);
      sky.add(seen[0]);
      animations += seen[1];
    }
    return [sky.size > 1, animations > 0];
  };
  assert.deepEqual(
    [await movement('no-preference'), await movement('reduce')],
    [
      [true, true],
      [false, false],
    ],
  );
});

test('with forced colours, the meters still show their level', async () => {
  const page = await visit(GAME);
  await (
    await page.createCDPSession()
  ).send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value: 'active' }] });
  await clickPrimary(page);
  const [track, fill] = await page.$eval('fishing-time >>> .meter', (meter) =>
    [meter, meter.firstElementChild].map((part) => getComputedStyle(part).backgroundColor),
  );
  assert.notEqual(track, fill);
});

/** The colours on screen at 1, 3 and 6 px inside the middle of each of the game's sides. */
async function edgesOf(page) {
  await settle(page);
  const png = await page.screenshot({ encoding: 'base64' });
  return page.evaluate(
    async (src, { left, top, right, bottom }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const [x, y] = [(left + right) * 0.35, (top + bottom) / 2];
      const sides = [(by) => [left + by, y], (by) => [right - by, y], (by) => [x, top + by], (by) => [x, bottom - by]];
      return sides.map((at) =>
        [1, 3, 6].map((by) =>
          context
            .getImageData(...at(by), 1, 1)
            .data.slice(0, 3)
            .join(),
        ),
      );
    },
    `data:image/png;base64,${png}`,
    await boxOf(page, 'fishing-time'),
  );
}

for (const forced of ['none', 'active']) {
  test(`play has a dark and white focus ring for the keyboard alone, with forced colours ${forced}`, async () => {
    const [DARK, WHITE] = ['29,33,64', '255,255,255'];
    const page = await visit(GAME, { viewport: { width: 976, height: 700 } });
    const features = [{ name: 'forced-colors', value: forced }];
    await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
    await clickPrimary(page);
    await advance(page, 1);
    assert.ok(!(await edgesOf(page)).flat().includes(DARK));
    await page.keyboard.press('ArrowLeft');
    for (const [outer, inner, scene] of await edgesOf(page)) {
      assert.deepEqual([outer, inner, [DARK, WHITE].includes(scene)], [DARK, WHITE, false]);
    }
  });
}
