import './app/offline.js';
import { DEEP_SEA } from '../dist/lib/content/deep-sea/index.js';
import { REEF } from '../dist/lib/content/reef/index.js';
import { LEGENDS, PLACES } from '../dist/lib/content/voyage/index.js';
import { FIELDS } from '../dist/lib/engine/index.js';
import { stamp } from '../dist/lib/render/bitmap.js';
import { Sprites } from '../dist/lib/render/sprites.js';
import { fitField } from '../dist/lib/render/field-layout.js';
import { en } from '../dist/lib/voyage/languages/en.js';

const CHAPTERS = [
  ...[REEF, ...Object.values(PLACES)].map(({ id, species, palettes }) => ({
    id,
    title: en[`voyage.${id}`],
    species,
    legend: LEGENDS[id],
    palette: palettes.day,
  })),
  { id: 'deep-sea', title: 'Deep-sea add-on', species: DEEP_SEA, palette: REEF.palettes.day },
];

const [WIDTH, HEIGHT] = [600, 350];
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

function addCard(list, species, legend) {
  const { name, points, rarity, lanes, size } = species;
  const canvas = element('canvas', { width: 0, height: 0, role: 'img', ariaLabel: name });
  const facts = [`${points} points`, species === legend ? 'legend, on a voyage only' : rarity, lanes.join(', ')];
  const card = element('div');
  card.append(element('h3', { textContent: name }), element('p', { textContent: facts.join(' · ') }), canvas);
  list.append(card);
  canvas.style.aspectRatio = `${WIDTH} / ${HEIGHT}`;
  const large = spritesFor(FIELDS.desktop, FIELDS.desktop.width * Math.min(240 / size[0], 130 / size[1]));
  return { species, large, context: canvas.getContext('2d') };
}

const cards = CHAPTERS.flatMap(({ id, title, species, legend, palette }) => {
  const list = element('div', { className: 'species', style: `--water: ${palette.water}; --deep: ${palette.deep}` });
  const section = element('section', { id, className: 'place' });
  section.append(element('h2', { textContent: title }), list);
  document.querySelector('main').append(section);
  document.querySelector('nav').append(element('a', { href: `#${id}`, textContent: title }));
  return species.concat(legend ?? []).map((each) => addCard(list, each, legend));
});

function draw(ms) {
  requestAnimationFrame(draw);
  for (const { species, large, context } of cards) {
    const { top, bottom } = context.canvas.getBoundingClientRect();
    // Only a card near the view holds pixels: all of them at once would take over 100 MB on a phone.
    const near = bottom > -HEIGHT && top < innerHeight + HEIGHT;
    const [width, height] = near ? [WIDTH, HEIGHT].map((length) => Math.round(length * density)) : [0, 0];
    if (context.canvas.width !== width) Object.assign(context.canvas, { width, height });
    if (!near) continue;
    const seconds = still.checked ? 0 : ms / 1000;
    context.reset();
    context.strokeStyle = '#fff';
    for (const [sprites, y] of [
      [large, 100 * density],
      [phone, 268 * density],
    ]) {
      const x = (WIDTH / 4) * density;
      const box = species.size.map((length) => length * sprites.scale);
      stamp(context, sprites.species(species, 'swim', seconds / species.art.cycleSeconds), x, y);
      stamp(context, sprites.species(species, 'hooked', seconds * 2.5), x * 3, y);
      if (boxes.checked) context.strokeRect(x - box[0] / 2, y - box[1] / 2, ...box);
    }
  }
}
draw(0);
