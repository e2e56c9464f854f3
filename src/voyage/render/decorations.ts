import type { Part } from '../../content/art.js';
import { LEGENDS } from '../../content/voyage/index.js';
import { STEP_SECONDS } from '../../engine/maths.js';
import type { Round } from '../../engine/round.js';
import type { BoatPosition } from '../../render/boat-animation.js';
import { drawSprite, type Frame } from '../../render/frame.js';
import { Particles, type Spray } from '../../render/particles.js';
import type { Point } from '../../render/paths.js';
import { Popups, type Lettering } from '../../render/popups.js';
import type { Look } from '../../render/scene.js';
import { Crates } from '../rules/crates.js';
import type { VoyageEvent } from '../rules/events.js';
import { PLACE_IDS, type PlaceId } from '../rules/route.js';
import { Tide } from '../rules/tide.js';
import type { Voyage } from '../rules/voyage.js';
import { drawCrateLabels, drawGear, drawMounts } from './boat-gear.js';
import { drawCurrent, drawLamplight } from './twists.js';

const ZAP: Spray = {
  shape: 'star',
  colours: ['#ff7de9', '#fff'],
  count: 12,
  speed: 380,
  radius: 12,
  seconds: 0.35,
  gravity: 0,
};
const CLANG: Spray = { ...ZAP, colours: ['#bff4ff', '#fff'] };
const GLORY: Spray = {
  ...ZAP,
  colours: ['#ffd23f', '#fff3a8', '#fff'],
  count: 26,
  speed: 620,
  radius: 16,
  seconds: 2.2,
  gravity: 420,
};
const FADE_SECONDS = 0.4;
const BOW_PX = 260;

/** Marks a mouth that would take the bait. */
const TARGET: readonly Part[] = [{ path: 'O0 0 17', tube: 3, fill: '#ffe45e', pulse: [0, 0, 0.2, 0.2] }];

/** All that a voyage adds to the picture of a round. */
export class Decorations {
  #particles = new Particles();
  #popups = new Popups();
  #seconds = 0;
  /** For the length of a chain, in the look that it was made from. */
  #lettering: readonly [Look, Lettering] | undefined;
  readonly #voyage: Voyage;
  readonly #trophies: readonly PlaceId[];

  constructor(voyage: Voyage, trophies: readonly PlaceId[]) {
    this.#voyage = voyage;
    this.#trophies = trophies;
  }

  get bow(): number {
    const { leg } = this.#voyage;
    return leg instanceof Tide && leg.hook.fight
      ? (leg.hook.current / leg.rules.field.swingScale) * BOW_PX * Math.min(1, leg.hook.chain.steps / 40) * -0.5
      : 0;
  }

  follow({ over, frozen, hook, rules }: Round, events: readonly VoyageEvent[]): void {
    if (!frozen) this.#seconds += STEP_SECONDS;
    const now = this.#seconds;
    const { width, waterline } = rules.field;
    for (const event of events) {
      if (event.type === 'voyage.link') this.#popups.add(event.length, hook.x, hook.y - 80, now);
      else if (event.type === 'voyage.sting') this.#particles.burst(ZAP, event.x, event.y, now);
      else if (event.type === 'voyage.shielded' || event.type === 'voyage.blocked')
        this.#particles.burst(CLANG, event.x, event.y, now);
      else if (event.type === 'catch' && event.species === LEGENDS[this.#voyage.place].id)
        for (const share of [0.08, 0.3, 0.7, 0.92])
          this.#particles.burst(GLORY, width * share, waterline + 120, now - 0.2);
    }
    if (!over) return;
    this.#particles = new Particles();
    this.#popups = new Popups();
    this.#seconds = 0;
  }

  drawUnder(frame: Frame, hookAt: Point): void {
    const { leg } = this.#voyage;
    if (!(leg instanceof Tide)) return;
    if (leg.place === 'kelp') drawCurrent(frame, leg);
    else if (leg.place === 'abyss') drawLamplight(frame, hookAt, leg.tackle.scent);
  }

  drawOver(frame: Frame, hookAt: Point, boat: BoatPosition, look: Look): void {
    const { leg, gear, log, over } = this.#voyage;
    const mounted = PLACE_IDS.filter(
      (place) => this.#trophies.includes(place) || log.legends.includes(LEGENDS[place].id),
    );
    drawMounts(frame, boat, mounted);
    drawGear(frame, boat, gear, leg instanceof Tide && leg.hook.fight && leg.hook.shields ? hookAt : undefined);
    if (over) return;
    if (leg instanceof Crates) drawCrateLabels(frame, leg);
    else if (leg.hook.fight) this.#markMouths(frame, leg);
    if (this.#lettering?.[0] !== look) this.#lettering = [look, { ...look, format: (length) => `×${length}` }];
    this.#particles.draw(frame, look.calm);
    this.#popups.draw(frame, this.#lettering[1]);
    fadeIn(frame, look.palette.water);
  }

  #markMouths(frame: Frame, { fish: water, hook }: Tide): void {
    const ring = frame.sprites.drawing(TARGET, { cycle: frame.ambientSeconds * 2 }, 6);
    for (const fish of water) {
      if (fish.state !== 'swimming' || fish.opacity < 0.4 || !hook.chain.tempts(fish.rank)) continue;
      const { mouth, width } = fish.species.art!;
      // Where the rules have the mouth, but as low as the drawing does.
      drawSprite(frame, ring, fish.mouthX, fish.y + (Math.max(0, mouth[1]) * fish.width) / width);
    }
  }
}

/** Hides the change of all that swims at the start of a leg. */
function fadeIn({ context, layout, seconds }: Frame, colour: string): void {
  if (seconds >= FADE_SECONDS) return;
  const top = layout.field.waterline * layout.scale;
  context.globalAlpha = 1 - seconds / FADE_SECONDS;
  context.fillStyle = colour;
  context.fillRect(-layout.left, top, layout.width, layout.height);
  context.globalAlpha = 1;
}
