/** Test runner commands that need the Puppeteer page. */
export function pagePlugin() {
  const fingersOn = new WeakMap();
  const commands = {
    async touch(page, { type, finger, x, y }) {
      if (!fingersOn.has(page)) fingersOn.set(page, new Map());
      const fingers = fingersOn.get(page);
      if (type === 'down') fingers.set(finger, await page.touchscreen.touchStart(x, y));
      else if (type === 'move') await fingers.get(finger).move(x, y);
      else await fingers.get(finger).end();
    },
    density: (page, deviceScaleFactor) => page.setViewport({ ...page.viewport(), deviceScaleFactor }),
  };
  return {
    name: 'page',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
