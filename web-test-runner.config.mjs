import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROME_ARGS, findChrome } from './test/support/chrome.js';
import { pagePlugin } from './test/support/page-plugin.js';

const { FIREFOX_PATH } = process.env;
const launchOptions = FIREFOX_PATH
  ? { browser: 'firefox', executablePath: FIREFOX_PATH }
  : { executablePath: await findChrome(), args: CHROME_ARGS };

export default {
  files: ['test/**/*.test.js', '!test/hosts/**'],
  nodeResolve: { exportConditions: ['production'] },
  // With '127.0.0.1' the server listens on every interface; this spelling binds it to loopback.
  hostname: '127.1',
  // Pages in the background get no animation frames and no focus.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions })],
  plugins: [sendKeysPlugin(), sendMousePlugin(), setViewportPlugin(), emulateMediaPlugin(), pagePlugin()],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 240_000,
};
