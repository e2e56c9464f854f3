import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Browser, install } from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

export const isRoot = process.getuid?.() === 0;

export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // Chrome will not start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function installDebianPackages(names, flags = '') {
  console.log(`Installing Debian's ${names.join(', ')}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq ${flags} ${names.join(' ')}`, {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Looks on PATH and in the usual places. */
function installed() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined;
  }
}

async function installChrome() {
  console.log('Found no Chrome or Chromium.');
  if (isRoot) {
    installDebianPackages(['chromium']);
    return installed();
  }
  const cacheDir = join(homedir(), '.cache', 'puppeteer');
  console.log(`Using Puppeteer's download of Chrome, kept in ${cacheDir}.`);
  return (await install({ browser: Browser.CHROME, buildId: PUPPETEER_REVISIONS.chrome, cacheDir })).executablePath;
}

/** The path of a Chrome or Chromium, which is installed if there is none. */
export async function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const path = CHROME_PATH || installed() || (await installChrome().catch(({ message }) => console.error(message)));
  if (path) return path;
  console.error(
    'Could not install a browser. Install Chromium (Debian: "sudo apt-get install chromium"; macOS: "brew install --cask google-chrome")',
    'or Google Chrome, or set CHROME_PATH to one, and run this again.',
  );
  process.exit(1);
}
