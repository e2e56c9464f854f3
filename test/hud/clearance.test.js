import { expect } from 'chai';
import { Round } from '../../dist/lib/engine/index.js';
import { fitField } from '../../dist/lib/render/field-layout.js';
import { begin, mount } from '../support/game.js';
import { fakeHands, mirror } from '../support/mirror.js';

const RULES = { seed: 'b', duration: 45, winScore: 100, roster: 'octopus swordfish tuna shark clown-fish' };
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Fishes in the middle and then at each side, rests now and then, and taps slowly enough to be told to go faster. */
const wanderer = (round) => () => {
  const { hook, boat, steps, rules } = round;
  const gap = rules.field.width * [0.5, 0.12, 0.88][Math.floor(steps / 900)] - boat.tipX;
  const steer = Math.abs(gap) > 20 ? Math.sign(gap) : 0;
  return { steer, press: hook.fight ? hook.fight.power < 0.4 : !steer && steps % 240 > 60 && !!round.aim() };
};

/** Where the hook and whatever hangs from it are on the page. */
function boxesOf({ hook, rules }, frame) {
  const { left, top, scale } = fitField(rules.field, frame.width, frame.height);
  const [x, y] = [frame.left + left + hook.x * scale, frame.top + top + hook.y * scale];
  const box = (across, up, down) => ({
    left: x - across * scale,
    right: x + across * scale,
    top: y - up * scale,
    bottom: y + down * scale,
  });
  const { fish } = hook.fight ?? {};
  // A catch hangs by its mouth, nearly upright.
  return { hook: box(12, 12, 12), ...(fish && { catch: box(fish.height / 2, 0, fish.width * 0.8) }) };
}

describe('the power bar and the banners, in German', () => {
  for (const [width, field] of [
    [360, 'mobile-tall'],
    [680, 'desktop'],
    [680, 'mobile-wide'],
    [1280, 'desktop'],
  ]) {
    it(`stay in the frame and off the hook and the catch, at ${width} px in ${field}`, async () => {
      const { seed, duration, winScore, roster } = RULES;
      const rules = `seed="${seed}" duration="${duration}" win-score="${winScore}" roster="${roster}"`;
      const game = await begin(await mount(`lang="de" profile="${field.split('-')[0]}" ${rules}`, width));
      const round = new Round({ ...RULES, field });
      const frame = game.getBoundingClientRect();
      const [faults, seen] = [new Set(), new Set()];
      const look = async () => {
        await new Promise((rendered) => setTimeout(rendered));
        for (const sign of game.shadowRoot.querySelectorAll('.power, .prompt')) {
          for (const animation of sign.getAnimations()) animation.finish();
          const text = sign.textContent.trim();
          const box = sign.getBoundingClientRect();
          seen.add(sign.matches('.loud') ? 'a banner' : text);
          if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom)
            faults.add(`"${text}" sticks out`);
          if (sign.scrollWidth > sign.clientWidth + 1 && sign.matches('.prompt')) faults.add(`"${text}" is cut`);
          for (const words of sign.querySelectorAll('p'))
            if (words.scrollWidth > words.clientWidth + 1) faults.add(`"${text}" is cut`);
          for (const [name, other] of Object.entries(boxesOf(round, frame)))
            if (overlap(box, other)) faults.add(`"${text}" covers the ${name} at step ${round.steps}`);
        }
      };
      const events = await mirror(round, wanderer, fakeHands(game), { look });
      expect(game.score, 'the mirror').to.equal(events.at(-1).score);
      expect([...seen]).to.include.members(['Tippe schnell!', 'Schneller!', 'a banner']);
      expect([...faults]).to.eql([]);
    });
  }
});
