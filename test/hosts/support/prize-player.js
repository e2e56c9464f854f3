import { clickPrimary } from './browser.js';

export const badGateway = (request, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>');

/** The server does its work, and the answer never arrives. */
export function loseReply(request, response, app) {
  response.end = () => request.socket.destroy();
  app(request, response);
}

/** Waits for an element's text to match, and gives the match. */
export async function shown(page, selector, pattern) {
  const match = (selector, source) => document.querySelector(selector)?.innerText.match(source)?.[0];
  return (await page.waitForFunction(match, { polling: 50 }, selector, pattern.source)).jsonValue();
}

/** Plays a round by pressing Space without aiming. `meanwhile` runs once it has begun. */
export async function win(page, site, meanwhile) {
  await page.waitForSelector('fishing-time:not([hidden])');
  await clickPrimary(page);
  await page.waitForFunction(() => document.querySelector('fishing-time').state === 'playing', { polling: 20 });
  site.nowMs += site.campaign.rules.duration * 1000;
  await meanwhile?.();
  while (await page.$eval('fishing-time', (game) => (window.advance(24), game.state === 'playing')))
    await page.keyboard.press(' ');
}
