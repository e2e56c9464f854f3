import { expect } from 'chai';
import fc from 'fast-check';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { crate, floe, LEGENDS, PLACES } from '../../dist/lib/content/voyage/index.js';
import { FIELDS, Round } from '../../dist/lib/engine/index.js';
import { trace } from '../../dist/lib/render/paths.js';
import { Sprites } from '../../dist/lib/render/sprites.js';
import { drawSwimmers } from '../../dist/lib/render/swimmers.js';
import { fitField } from '../../dist/lib/render/field-layout.js';
import { inkedBox, pixelsOf } from '../support/pixels.js';
import { SEEDED } from '../support/rounds.js';

const sprites = new Sprites(1, 1.9);
const VOYAGE_SPECIES = [
  ...Object.values(PLACES).flatMap(({ species }) => species),
  ...Object.values(LEGENDS),
  crate,
  floe,
];

describe('drawings', () => {
  for (const species of [...REEF.species, ...VOYAGE_SPECIES]) {
    it(`${species.id} fills its hit box, moves, and has a hooked pose`, () => {
      const [width, height] = species.size;
      const sprite = sprites.species(species, 'swim', 0);
      const [left, top, right, bottom] = inkedBox(sprite.image);
      const reaches = {
        left: -(left + sprite.left) / width,
        right: (right + sprite.left) / width,
        top: -(top + sprite.top) / height,
        bottom: (bottom + sprite.top) / height,
      };
      for (const [side, reach] of Object.entries(reaches)) {
        // Within an eighth of the box at each side. A halo, and the penguins on a floe, are not there to be hit.
        const sticksOut = species.glows || (species === floe && side === 'top');
        expect(reach, side).to.be.within(3 / 8, sticksOut ? Infinity : 5 / 8);
      }

      const digest = (pose, cycle) => pixelsOf(sprites.species(species, pose, cycle).image).join();
      expect(digest('swim', 0) === digest('swim', 0.25)).to.equal(false);
      if (species.strength) expect(digest('swim', 0) === digest('hooked', 0)).to.equal(false);
    });
  }

  it('moves every point of a path, and bounds an ellipse by its radii', () => {
    const number = fc.integer({ min: -2000, max: 2000 }).map((n) => n / 10);
    const radius = fc.integer({ min: 1, max: 99 });
    const check = (x, y, radiusX, radiusY) => {
      const shift = (a, b) => [a + 1, b + 2];
      expect(trace(`M${x} ${y} L${y} ${x} Z`, shift).points).to.eql([
        [x + 1, y + 2],
        [y + 1, x + 2],
      ]);
      const { points } = trace(`O${x} ${y} ${radiusX} ${radiusY}`, shift);
      expect(Math.max(...points.map(([a]) => a))).to.be.closeTo(x + 1 + radiusX, 0.01);
      expect(Math.min(...points.map(([, b]) => b))).to.be.closeTo(y + 2 - radiusY, 0.01);
    };
    fc.assert(fc.property(number, number, radius, radius, check), SEEDED);
  });

  it('brings a fish out of the haze where there is scenery beside the field', () => {
    const layout = fitField(FIELDS.desktop, 2000, 720);
    const [fish] = new Round({ seed: 'a', roster: 'clown-fish' }).fish;
    const opacityAt = (x) => {
      const context = new OffscreenCanvas(2000, 720).getContext('2d');
      context.translate(layout.left, 0);
      fish.species = REEF.species[0];
      drawSwimmers({ context, layout, sprites, seconds: 0, ambientSeconds: 0, alpha: 1 }, [Object.assign(fish, { x })]);
      return pixelsOf(context.canvas).reduce((most, value, i) => (i % 4 === 3 ? Math.max(most, value) : most), 0) / 255;
    };
    expect(opacityAt(-fish.width / 2 + 1)).to.be.below(0.03);
    expect(opacityAt(0)).to.be.closeTo(0.5, 0.02);
    expect(opacityAt(fish.width / 2)).to.equal(1);
  });
});
