import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { settle, sleep } from './browser.js';
import { centreOf, SCRIPT } from './pages.js';

export const DIALOGS = ['radix', 'vaul', 'headless-ui', 'bootstrap', 'focus-trap'];
export const DESKTOP = { width: 700, height: 520 };
const REST_MS = 120;

const STYLE = `<style>
  .cover { position: fixed; inset: 0; background: #0008 }
  .box { position: fixed; inset: auto 0 0; max-width: 640px; margin: auto; background: #fff }
  fishing-time { height: 360px }
</style>`;

const heads = new Map();

async function bundle(site, name) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../apps/libraries/${name}.js`, import.meta.url))],
    define: { 'process.env.NODE_ENV': '"production"' },
    ...{ bundle: true, format: 'esm', outdir: 'unwritten', write: false },
  });
  const tags = outputFiles.map(({ path, text }) =>
    path.endsWith('.css')
      ? `<style>${text}</style>`
      : `<script type="module" src="${site.add(text, { 'content-type': 'text/javascript; charset=utf-8' })}"></script>`,
  );
  return SCRIPT + STYLE + tags.join('');
}

/** Waits until the game has drawn, and nothing on the page is still sliding or popping in. */
export async function rest(page) {
  await settle(page);
  await page.$eval('fishing-time', ({ shadowRoot }) => {
    // Libraries wait for frames too.
    window.frameAfter(0);
    for (const root of [document, shadowRoot]) for (const animation of root.getAnimations()) animation.finish();
  });
}

/** Opens an app of apps/libraries. Each defines `disturbed()`: whether its dialog has closed or its content has moved. */
export async function visitLibrary({ site, visit }, name, options) {
  if (!heads.has(name)) heads.set(name, await bundle(site, name));
  const page = await visit('<a id="before" href="#">Before</a><main></main><a id="after" href="#">After</a>', {
    head: heads.get(name),
    ...options,
  });
  await page.waitForFunction(() => window.disturbed && document.querySelector('fishing-time'), { polling: 20 });
  await rest(page);
  return page;
}

export const own = (selector) => `fishing-time >>> ${selector}`;
export const disturbed = (page) => page.evaluate(() => window.disturbed());

/** The few gestures that a mouse and a finger both make. */
export function hand(page, finger) {
  const { mouse, touchscreen } = page;
  return {
    async press(selector) {
      const point = await centreOf(page, own(selector));
      await (finger ? touchscreen.tap(...point) : mouse.click(...point));
      await rest(page);
    },
    async drag([x, y], [byX, byY], beforeRelease) {
      if (finger) await touchscreen.touchStart(x, y);
      else await mouse.move(x, y).then(() => mouse.down());
      for (const share of [0.3, 0.6, 1]) {
        await (finger
          ? touchscreen.touchMove(x + byX * share, y + byY * share)
          : mouse.move(x + byX * share, y + byY * share));
      }
      await beforeRelease?.();
      // A finger that rests first starts no fling, which would swallow the next tap.
      await (finger ? sleep(REST_MS) : settle(page));
      await (finger ? touchscreen.touchEnd() : mouse.up());
    },
  };
}
