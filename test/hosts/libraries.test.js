import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, settle } from './support/browser.js';
import { DESKTOP, DIALOGS, disturbed, hand, own, visitLibrary } from './support/libraries.js';
import { boxOf, centreOf, heading, PHONE, usePages } from './support/pages.js';

const world = usePages();

const checks = {
  async 'the guide scrolls'(page, { press, drag }, finger) {
    await press('[data-command=guide]');
    const point = await centreOf(page, own('.scroll'));
    const top = () => page.$eval(own('.scroll'), ({ scrollTop }) => scrollTop);
    for (const by of [70, -40]) {
      const before = await top();
      if (finger) await drag(point, [0, -by]);
      else await page.mouse.move(...point).then(() => page.mouse.wheel({ deltaY: by }));
      for (let tries = 0; tries < 10 && (await top()) === before; tries++) await settle(page);
      assert.equal(Math.sign((await top()) - before), Math.sign(by));
    }
    await press('[data-command=back]');
  },

  async 'a slider drags and a switch turns'(page, { press, drag }) {
    await press('[data-command=settings]');
    const reveal = (selector) => page.$eval(own(selector), (input) => input.scrollIntoView({ block: 'nearest' }));
    await reveal('[name=volume]');
    const { x, y, width, height } = await boxOf(page, own('[name=volume]'));
    await drag([x + width * 0.8, y + height / 2], [-width * 0.6, 0]);
    assert.equal(await page.$eval(own('[name=volume]'), ({ value }) => value), '20');
    await reveal('[name=halfSpeed]');
    await press('label:has([name=halfSpeed]) span');
    assert.ok(await page.$eval(own('[name=halfSpeed]'), ({ checked }) => checked));
    await press('[data-command=back]');
  },

  async 'Play starts, and steering moves only the boat'(page, { press, drag }, finger) {
    await press('[data-primary]');
    assert.equal(await read(page, 'state'), 'playing');
    if (finger) {
      const steersLeft = async () => assert.equal(await heading(page), 'Steer left');
      await drag(await centreOf(page, own('[data-steer]')), [-40, 20], steersLeft);
    } else await page.keyboard.press('ArrowRight');
    await drag(await centreOf(page, 'fishing-time'), [-90, 60]);
    assert.equal(await read(page, 'state'), 'playing');
  },
};

const LIBRARIES = ['swiper', 'embla', 'lenis', 'body-scroll-lock', 'hammer'];

for (const name of [...DIALOGS, ...LIBRARIES]) {
  for (const finger of [false, true]) {
    test(`${name}, by ${finger ? 'finger' : 'mouse'}`, async () => {
      const page = await visitLibrary(world, name, { viewport: finger ? PHONE : DESKTOP });
      for (const [title, check] of Object.entries(checks)) {
        // Not subtests, after each of which the page would be closed.
        await check(page, hand(page, finger), finger).catch((error) => assert.fail(`${title}: ${error.message}`));
        assert.equal(await disturbed(page), false, `${title}: the library acted too`);
      }
      assert.deepEqual(page.problems, []);
    });
  }
}
