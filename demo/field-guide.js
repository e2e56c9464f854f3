import './app/offline.js';
import { DEEP_SEA } from '../dist/lib/content/deep-sea/index.js';
import { REEF } from '../dist/lib/content/reef/index.js';
import { FIELDS } from '../dist/lib/engine/index.js';
import { stamp } from '../dist/lib/render/bitmap.js';
import { Sprites } from '../dist/lib/render/sprites.js';
import { fitField } from '../dist/lib/render/field-layout.js';

const [WIDTH, HEIGHT] = [560, 290];
const density = Math.min(2, devicePixelRatio);
const still = document.querySelector('#still');
const boxes = document.querySelector('#boxes');
still.checked = matchMedia('(prefers-reduced-motion)').matches;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const spritesFor = (field, width) => {
  const { scale, outline } = fitField(field, width * density, Infinity);
  return new Sprites(scale * field.spriteScale, outline);
};
const phone = spritesFor(FIELDS['mobile-tall'], 360);

const cards = [...REEF.species, ...DEEP_SEA].map((species) => {
  const { name, points, rarity, lanes, size } = species;
  const canvas = element('canvas', { width: WIDTH * density, height: HEIGHT * density, role: 'img', ariaLabel: name });
  const card = element('section');
  card.append(
    element('h2', { textContent: name }),
    element('p', { textContent: `${points} points · ${rarity} · ${lanes.join(', ')}` }),
    canvas,
  );
  document.querySelector('.species').append(card);
  const large = spritesFor(FIELDS.desktop, FIELDS.desktop.width * Math.min(240 / size[0], 130 / size[1]));
  return { species, large, context: canvas.getContext('2d') };
});

function draw(ms) {
  requestAnimationFrame(draw);
  for (const { species, large, context } of cards) {
    const { top, bottom } = context.canvas.getBoundingClientRect();
    if (ms && (bottom < 0 || top > innerHeight)) continue;
    const seconds = still.checked ? 0 : ms / 1000;
    context.reset();
    context.strokeStyle = '#fff';
    for (const [sprites, y] of [
      [large, 110 * density],
      [phone, 248 * density],
    ]) {
      const x = (WIDTH / 4) * density;
      const [width, height] = species.size.map((length) => length * sprites.scale);
      stamp(context, sprites.species(species, 'swim', seconds / species.art.cycleSeconds), x, y);
      stamp(context, sprites.species(species, 'hooked', seconds * 2.5), x * 3, y);
      if (boxes.checked) context.strokeRect(x - width / 2, y - height / 2, width, height);
    }
  }
}
draw(0);
