import { once } from 'node:events';
import { createServer } from 'node:net';
import { sleep } from './browser.js';
import { needProgram, start } from './programs.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a display of its own, driven over WebDriver. */
export async function launchWebKit() {
  const [driverPath, xvfbPath] = [needProgram('WebKitWebDriver', 'webkit2gtk-driver'), needProgram('Xvfb', 'xvfb')];
  const xvfb = start([xvfbPath, '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24']);
  const [, display] = await xvfb.printed(/^(\d+)\n/m);
  const port = await freePort();
  // On its GPU path, which Xvfb only emulates, 2.50 crashes now and then under any canvas of sprites (webkit.org/b/304134).
  const env = { DISPLAY: `:${display}`, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const driver = start([driverPath, '--host=127.0.0.1', `--port=${port}`], { env });
  let base = `http://127.0.0.1:${port}`;

  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}\n${driver.output}`);
    return value;
  }

  async function stop() {
    await driver.stop();
    await xvfb.stop();
  }

  try {
    // The driver does not say when it is listening.
    for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => false)); tries++) await sleep(100);
    base += `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', '/window/rect', { width: 1100, height: 850 });
  } catch (error) {
    await stop();
    throw error;
  }

  const act = (source) => send('POST', '/actions', { actions: [source] });
  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (task, ...args) => send('POST', '/execute/sync', { script: `return (${task})(...arguments)`, args }),
    /** A PNG, in base 64. */
    screenshot: () => send('GET', '/screenshot'),
    press: (value) => act({ type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }),
    click([x, y]) {
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return act({ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...presses] });
    },
    close: () => send('DELETE', '').finally(stop),
  };
}
