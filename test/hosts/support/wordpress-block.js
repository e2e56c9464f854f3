// Works the block's panels in the editor.
import { startPost } from './wordpress-admin.js';

export const press = (page, name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

/** The control that has this label in the editor's side panel. */
export async function field(page, label) {
  const found = await page.waitForSelector(`::-p-xpath(//label[normalize-space()="${label}"])`);
  return found.evaluateHandle(({ control }) => control);
}

/** Opens or closes a panel. Its name may have a mark after it. */
export const togglePanel = (page, title) =>
  page.locator(`::-p-xpath(//h2/button[starts-with(normalize-space(), "${title}")])`).click();

/** Types over a field. */
export async function fill(page, label, text) {
  const input = await field(page, label);
  await input.evaluate((element) => (element.focus(), element.select()));
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
  return input;
}

/** Makes `content` the draft's only block, and selects it. Loading the editor is slow, so an open draft is used again. */
export async function editBlock({ author, site }, content = '<!-- wp:fishing-time/game /-->') {
  const isOpen = await author.evaluate(
    () => window.wp?.data?.select('core/editor')?.isCurrentPostPublished() === false,
  );
  if (!isOpen) await startPost(author, site, 'Fishing Time');
  await author.evaluate(async (content) => {
    const { blocks, data } = window.wp;
    const [block] = blocks.parse(content);
    data.dispatch('core/block-editor').clearSelectedBlock();
    await new Promise(requestAnimationFrame);
    data.dispatch('core/block-editor').resetBlocks([block]);
    data.dispatch('core/block-editor').selectBlock(block.clientId);
    data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block');
  }, content);
  await author.waitForSelector('::-p-text(Add a catch)');
}

/** Where the blocks are shown: an iframe in newer releases. */
export const canvasOf = async (page) => (await (await page.$('iframe[name="editor-canvas"]'))?.contentFrame()) ?? page;

export const draftOf = (page) => page.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent());
export const selectedBlock = (page) =>
  page.evaluate(() => window.wp.data.select('core/block-editor').getSelectedBlock().attributes);

/** Picks the mug from the media library for the picture that has this label. */
export async function pickMug(page, label) {
  await page.locator(`[role="group"][aria-label="${label}"] button`).click();
  // Each picture has a dialog of its own, which stays in the page.
  for (const selector of ['#menu-item-browse', '.attachment[aria-label="Mug"]', '.media-button-select:enabled']) {
    await page.waitForFunction(
      (selector) => {
        const shown = [...document.querySelectorAll(selector)].find(({ offsetWidth }) => offsetWidth);
        shown?.click();
        return Boolean(shown);
      },
      {},
      selector,
    );
  }
}

/** Gives one of the block's colours the second of the theme's palette. */
export async function pickColour(page, label) {
  await page.locator(`.block-editor-panel-color-gradient-settings ::-p-text(${label})`).click();
  await page.locator('.components-circular-option-picker__option-wrapper:nth-child(2) button').click();
  await page.keyboard.press('Escape');
  await page.waitForSelector('.components-circular-option-picker', { hidden: true });
}
