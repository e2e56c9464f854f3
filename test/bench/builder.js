import { BUILDER, fileWith, fill, ready, until } from '../hosts/builder/support.js';
import { sleep } from '../hosts/support/browser.js';
import { withPage } from './harness.js';
import { instrumented, longestTasks } from './page.js';

const COUNTS = [10, 25, 50];

/** Runs in the page: a grainy product on a plain background, as a JPEG of 4000 by 3000. */
function productPhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: '#e8e8e8' }).fillRect(0, 0, 4000, 3000);
  Object.assign(context, { fillStyle: '#a33' }).fillRect(1200, 600, 1500, 1800);
  const image = context.getImageData(0, 0, 4000, 3000);
  for (let i = 0; i < image.data.length; i++) if (i % 4 < 3) image.data[i] += Math.random() * 14 - 7;
  context.putImageData(image, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
}

const oddsAreIn = (page) => until(page, () => document.querySelector('#odds').ariaBusy === 'false');

export const builderRows = {
  'The builder: 10, 25 and 50 photos of 12 megapixels, tasks over 50 ms, and new odds': (site) =>
    withPage(site, '', { ...instrumented, head: '' }, async (page) => {
      const photo = fileWith('product.jpg', Buffer.from(await page.evaluate(productPhoto), 'base64'));
      const times = [];
      let start;
      const lap = () => times.push(`${((performance.now() - start) / 1000).toFixed(1)} s`);
      page.setDefaultTimeout(120_000);
      await page.goto(BUILDER);
      await ready(page);
      await longestTasks(page, { opening: () => oddsAreIn(page).then(() => sleep(1000)) });
      const tasks = await longestTasks(page, {
        async meanwhile() {
          start = performance.now();
          await (await page.$('#photos')).uploadFile(...Array(COUNTS.at(-1)).fill(photo));
          for (const count of COUNTS)
            await until(page, (wanted) => document.querySelectorAll('.product').length >= wanted, count).then(lap);
        },
      });
      await sleep(500).then(() => oddsAreIn(page));
      start = performance.now();
      await fill(page, { duration: '110' });
      await oddsAreIn(page).then(lap);
      return `${times.slice(0, -1).join(', ')}; ${tasks}; ${times.at(-1)}`;
    }),
};
