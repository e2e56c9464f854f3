import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileWith, openBuilder, output, press, saved, SVG, textOf, upload } from './builder/support.js';
import { usePages } from './support/pages.js';

const world = usePages();

/** Runs in the page: a JPEG of a round product with a white label, twice as tall as it is wide. It may have a hole. */
function photograph({ top, bottom = top, product = '#b33', shadow, busy, hole, label = '#fff' }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
  const context = canvas.getContext('2d');
  const oval = (fillStyle, ...box) => {
    Object.assign(context, { fillStyle }).beginPath();
    context.ellipse(...box, 0, 0, 7);
    context.fill();
  };
  const wall = context.createLinearGradient(0, 0, 0, 900);
  wall.addColorStop(0, top);
  wall.addColorStop(1, bottom);
  oval(wall, 600, 450, 900, 900);
  for (let i = 0; busy && i < 600; i++) oval(`hsl(${i * 47} 50% 50%)`, (i * 173) % 1200, (i * 311) % 900, 40, 25);
  context.filter = 'blur(24px)';
  if (shadow) oval('#0005', 620, 730, 260, 70);
  context.filter = 'none';
  oval(product, 600, 450, 150, 300);
  oval(label, 600, 450, 70, 70);
  if (hole) oval(wall, 600, 280, 70, 70);
  return canvas.toDataURL('image/jpeg', 0.85).split(',')[1];
}

/** Runs in the page. */
async function measure(src) {
  const bitmap = await createImageBitmap(await (await fetch(src)).blob());
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const alphas = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
  return { width, height, solid: alphas.filter((alpha) => alpha > 127).length / alphas.length };
}

const photoFile = async (page, name, photo) =>
  fileWith(`${name}.jpg`, Buffer.from(await page.evaluate(photograph, photo), 'base64'));

const PHOTOS = {
  white: { top: '#fff' },
  grey: { top: '#aaa' },
  gradient: { top: '#f4e9da', bottom: '#9fb4c8' },
  shadow: { top: '#fafafa', shadow: true },
  'white product': { top: '#fff', product: '#f3f3f1', shadow: true },
  busy: { top: '#863', busy: true },
};

test('a plain background is cut away and a busy one kept, and the original can be chosen', async () => {
  const page = await openBuilder(world);
  const files = [];
  for (const [name, photo] of Object.entries(PHOTOS)) files.push(await photoFile(page, name, photo));
  await upload(page, '#photos', ...files);
  const { products } = JSON.parse(await saved(page, '#save'));
  assert.equal(products.length, files.length);
  assert.deepEqual(Object.keys(products.pop().pictures.src), ['original']);
  for (const { fields, pictures } of products) {
    const { width, height, solid } = await page.evaluate(measure, pictures.src.cutOut);
    const isTheOval = height === 256 && Math.abs(width - 128) < 6 && Math.abs(solid - Math.PI / 4) < 0.04;
    assert.ok(isTheOval, `${fields.name}: ${width} x ${height}, ${solid} solid`);
  }

  const { original, cutOut } = products[0].pictures.src;
  assert.ok((await output(page, 'snippet')).includes(cutOut));
  await press(page, '[name=product-1-src-version]');
  assert.ok((await output(page, 'snippet')).includes(original));
});

/** Runs in the page: whether a cut-out is solid where the hole and the label are. */
async function solidAtHoleAndLabel(src) {
  const context = new OffscreenCanvas(300, 600).getContext('2d');
  context.drawImage(await createImageBitmap(await (await fetch(src)).blob()), 0, 0, 300, 600);
  return [130, 300].map((y) => context.getImageData(150, y, 1, 1).data[3] > 127);
}

test('enclosed background is cleared, unless it could be a white label or black print', async () => {
  const page = await openBuilder(world);
  const cases = [
    [{ top: '#aaa' }, [false, true]],
    [{ top: '#aaa', label: '#b8b8b8' }, [false, true]],
    [{ top: '#e0c9a0', bottom: '#7f94b8', shadow: true }, [false, true]],
    [{ top: '#7cb', product: '#fff' }, [false, true]],
    [{ top: '#fff' }, [true, true]],
    [{ top: '#111', label: '#111' }, [true, true]],
  ];
  const files = [];
  for (const [i, [photo]] of cases.entries()) files.push(await photoFile(page, `hole-${i}`, { ...photo, hole: true }));
  await upload(page, '#photos', ...files);
  const { products } = JSON.parse(await saved(page, '#save'));
  for (const [i, [photo, solid]] of cases.entries())
    assert.deepEqual(await page.evaluate(solidAtHoleAndLabel, products[i].pictures.src.cutOut), solid, photo.top);
});

test('a file that is too large or no picture is refused by name, and too many are refused at once', async () => {
  const page = await openBuilder(world);
  const mug = fileWith('mug.svg', SVG);
  await upload(page, '#photos', fileWith('huge.jpg', Buffer.alloc(31e6)), fileWith('notes.png', 'Hello'), mug);
  assert.match(await textOf(page, '#notice'), /huge.jpg is larger than 30 MB. notes.png is not a picture/);
  await upload(page, '#photos', ...Array(200).fill(mug));
  assert.match(await textOf(page, '#notice'), /room for 199 more/);
  assert.equal((await page.$$('.product')).length, 1);
});
