/** A browser tab in which `user` is logged in. It has the real clock, which the editor needs. */
export async function logIn(browser, { origin, password }, user) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${origin}/wp-login.php?redirect_to=/wp-admin/profile.php`);
  // The form moves the focus on a timer, which would scatter typed keys.
  await page.$eval('#user_login', (input, value) => (input.value = value), user);
  await page.$eval('#user_pass', (input, value) => (input.value = value), password);
  await follow(page, '#wp-submit');
  return page;
}

export const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

/** Publishes content as it stands, through the route that the editor uses, and returns the post's address. */
export function publish(page, content) {
  return page.evaluate(async (content) => {
    const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
    const response = await fetch('/?rest_route=/wp/v2/posts', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-wp-nonce': nonce },
      body: JSON.stringify({ title: 'Gone fishing', status: 'publish', content }),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).link;
  }, content);
}

/** Starts a post in the block editor and adds a block from the inserter. Returns the frame of the editor's canvas. */
export async function startPost(page, { origin }, title) {
  await page.goto(`${origin}/wp-admin/post-new.php?post_title=Gone+fishing`);
  await page.waitForSelector('[class*="inserter-toggle"]');
  await page.evaluate(() => window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false));
  await page.waitForSelector('.components-guide', { hidden: true });
  await page.locator('[class*="inserter-toggle"]').click();
  await page.locator('.block-editor-inserter__search input').fill(title);
  // Found and clicked in one step, because the search's results replace the list a moment after the typing.
  await page.waitForFunction(
    (name) => {
      const items = [...document.querySelectorAll('.block-editor-block-types-list__item')];
      const item = items.find(({ textContent }) => textContent === name);
      item?.click();
      return Boolean(item);
    },
    {},
    title,
  );
  await page.waitForFunction(() => window.wp.data.select('core/block-editor').getSelectedBlock());
  await page.evaluate(() => window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'));
  return (await (await page.$('iframe[name="editor-canvas"]'))?.contentFrame()) ?? page.mainFrame();
}

/** Presses Publish in the editor, and returns the post's address. */
export async function finishPost(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  await page.waitForSelector('.post-publish-panel__postpublish');
  return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPost().link);
}
