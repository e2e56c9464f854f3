import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROME_ARGS, findChrome } from './test/support/chrome.js';
import { modulesPlugin } from './test/support/modules-plugin.js';
import { pagePlugin } from './test/support/page-plugin.js';

// Chromium otherwise holds back every task for a frame after each key or click.
const NO_WAIT_AFTER_INPUT = '--disable-features=DeferRendererTasksAfterInput';

const { FIREFOX_PATH } = process.env;
const launchOptions = FIREFOX_PATH
  ? { browser: 'firefox', executablePath: FIREFOX_PATH }
  : { executablePath: await findChrome(), args: [...CHROME_ARGS, NO_WAIT_AFTER_INPUT] };

/** A window and storage of its own: a tab in the background gets no animation frames and no focus. */
const inOwnWindow = async ({ browser }) => (await browser.createBrowserContext()).newPage();

/** Gives each file a new page. One that is used again can lose every touch, and get only the clicks. */
function withFreshPages(launcher) {
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await Promise.all(
      launcher.inactivePages.splice(0).map(({ puppeteerPage }) => puppeteerPage.browserContext().close()),
    );
    return result;
  };
  return launcher;
}

export default {
  // Chromium shares Node's JavaScript engine. Firefox does not, so it runs Node's tests of the rules as well.
  files: [
    'test/**/*.test.js',
    '!test/hosts/**',
    FIREFOX_PATH ? '!test/{balance/*,voyage/*,*}.node.test.js' : '!**/*.node.test.js',
  ],
  nodeResolve: { exportConditions: ['production'] },
  // With '127.0.0.1' the server listens on every interface; this spelling binds it to loopback.
  hostname: '127.1',
  // One file can work while another waits for a frame. Firefox gives the focus to one window only.
  concurrency: FIREFOX_PATH ? 1 : 3,
  browsers: [
    FIREFOX_PATH
      ? chromeLauncher({ launchOptions })
      : withFreshPages(chromeLauncher({ launchOptions, createPage: inOwnWindow })),
  ],
  plugins: [
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
    pagePlugin(),
    modulesPlugin(),
  ],
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 240_000,
};
