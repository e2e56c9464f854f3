import { inView } from './eyes.js';
import { delay, finger, normal, STEPS_PER_SECOND } from './hands.js';

/**
 * @typedef {object} ChainSkill
 * @property {number} reactionSeconds How old the picture is that it acts on.
 * @property {number} timingErrorSeconds Standard deviation of the moment of a cast.
 * @property {number} anticipation The share of its own lag that it makes up for, by knowing what it has pressed.
 * @property {number} slack Pixels from where it wants the bait, within which it leaves the boat alone.
 * @property {number} alertness The share of hazards that it notices.
 * @property {number} nerve How low it lets the power bar fall before it taps.
 * @property {number} tapsPerSecond
 * @property {number} patienceSeconds How long it passes up a cast that would start a short chain.
 * @property {(rank: number) => boolean} [prefers] What it waits for.
 * @property {boolean} [positions] Whether it steers before a cast too.
 * @property {(view: object) => boolean} banks Whether to give up on a longer chain and reel in.
 */

const GLANCE_STEPS = 3;
const SEEN_FROM = 0.25;

/** What the screen shows of a chain: where the bait is, the mouths that would take it, and the hazards. */
function look({ hook, fish: water, rules, timeLeft }) {
  const { chain, fight } = hook;
  if (!fight) return undefined;
  const seen = water.filter(
    (fish) => fish.state === 'swimming' && inView(fish, rules.field) && fish.opacity > SEEN_FROM,
  );
  const place = (fish, x) => ({ fish, x, y: fish.y, velocity: fish.velocity });
  return {
    x: hook.x,
    y: hook.y,
    power: fight.power,
    length: chain.links.length,
    rank: chain.rank,
    points: chain.points,
    seconds: chain.steps / STEPS_PER_SECOND,
    timeLeft,
    mouths: seen
      .filter(({ rank }) => chain.tempts(rank))
      .map((fish) => ({ ...place(fish, fish.mouthX), pays: chain.pointsWith(fish.species) })),
    hazards: seen.filter(({ rank, y }) => !rank && y > rules.field.waterline).map((fish) => place(fish, fish.x)),
  };
}

/** The mouth that is the soonest reached, but the next size up if that is not much further. */
function nextMouth(view, { boat, rules }) {
  const options = view.mouths.map((mouth) => {
    const gap = mouth.x - view.x;
    const closing = Math.max(20, boat.speed * 0.7 - Math.sign(gap) * mouth.velocity);
    const seconds = Math.max(Math.abs(gap) / closing, Math.abs(mouth.y - view.y) / (150 * rules.field.lineScale));
    const x = mouth.x + mouth.velocity * seconds;
    const leaves = x < 0 || x > rules.field.width;
    return { ...mouth, seconds, cost: leaves ? Infinity : seconds + (mouth.fish.rank - view.rank - 1) * 1.2 };
  });
  return options.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0];
}

/** Tows a bait to mouths and round hazards, late and unsteadily, and reels in when `banks` says so. */
function towing(skill, tide, random) {
  const { field } = tide.rules;
  const tap = finger(skill.tapsPerSecond, 0.25, random);
  const seen = delay(skill.reactionSeconds, undefined);
  const noticed = new WeakMap();
  const notices = (fish) => noticed.get(fish) ?? noticed.set(fish, random() < skill.alertness).get(fish);
  let [banking, steer, rising] = [false, 0, false];

  function decide(view) {
    const { x, y } = tide.hook;
    // Where it believes the bait to be.
    view = { ...view, x: view.x + (x - view.x) * skill.anticipation, y: view.y + (y - view.y) * skill.anticipation };
    const mouth = nextMouth(view, tide);
    banking ||= view.rank === 5 || skill.banks({ ...view, mouth, legend: tide.legend?.state === 'swimming' });
    const goalY = banking ? 0 : (mouth?.y ?? field.height * field.laneEdges[Math.min(4, view.rank + 1)] + 30);
    let goalX = banking || !mouth ? view.x : mouth.x + mouth.velocity * 0.4;
    rising = view.y > goalY + 10;
    const way = rising ? -1 : 1;
    const threat = view.hazards
      .filter(({ fish, ...at }) => {
        const ahead = (at.y - view.y) * way;
        const near = at.x > Math.min(view.x, goalX) - fish.width && at.x < Math.max(view.x, goalX) + fish.width;
        return (
          notices(fish) &&
          near &&
          ahead > -fish.height * 0.7 &&
          ahead < Math.min(190, Math.abs(goalY - view.y) + fish.height * 0.7)
        );
      })
      .sort((a, b) => Math.abs(a.x - view.x) - Math.abs(b.x - view.x))[0];
    if (threat) {
      const x = threat.x + threat.velocity * 0.5;
      const room = threat.fish.width * 1.1 + skill.slack;
      const side = Math.sign(view.x - x) || 1;
      const blocked = x + side * room < 40 || x + side * room > field.width - 40;
      goalX = x + (blocked ? -side : side) * room;
    }
    rising ||= view.power < skill.nerve;
    const gap = goalX - view.x;
    if (Math.abs(gap) > skill.slack * field.spriteScale) steer = Math.sign(gap);
    else if (Math.sign(gap) !== steer || Math.abs(gap) < 12) steer = 0;
  }

  return () => {
    const view = seen(look(tide));
    if (!view) [banking, steer, rising] = [false, 0, false];
    else if (tide.steps % GLANCE_STEPS === 0) decide(view);
    return { steer, press: rising && tap() };
  };
}

/** Casts when the guide is about to ring what it wants: small bait if it builds chains, else the largest. */
function casting(skill, tide, random) {
  let idleSteps = 0;
  let castAt;
  return () => {
    const { hook, steps } = tide;
    if (hook.state !== 'IDLE' || hook.baitSteps) {
      [idleSteps, castAt] = [0, undefined];
      return false;
    }
    if (castAt === undefined && idleSteps++ % GLANCE_STEPS === 0) {
      const fish = tide.aim(skill.reactionSeconds);
      const patient = idleSteps < skill.patienceSeconds * STEPS_PER_SECOND;
      if (fish?.rank && (!patient || skill.prefers(fish.rank)))
        castAt =
          steps + Math.round((skill.reactionSeconds + skill.timingErrorSeconds * normal(random)) * STEPS_PER_SECOND);
    }
    if (!(steps >= castAt)) return false;
    castAt = undefined;
    return true;
  };
}

/** Out from under any floe, and then towards the largest fish. */
function positioning({ fish: water, boat, rules }) {
  const { width, waterline } = rules.field;
  const floe = water.find(({ x, y, width }) => y <= waterline && Math.abs(x + 20 - boat.tipX) < width * 0.65);
  if (floe) return boat.tipX < floe.x + 20 ? (floe.x > floe.width ? -1 : 1) : floe.x < width - floe.width ? 1 : -1;
  const large = water.find((fish) => fish.rank > 2 && fish.opacity > SEEN_FROM && inView(fish, rules.field));
  const gap = large ? large.x + large.velocity * 2 - boat.tipX : 0;
  return Math.abs(gap) > width / 4 && Math.abs(boat.tipX + Math.sign(gap) * 20 - width / 2) < width * 0.3
    ? Math.sign(gap)
    : 0;
}

/** @param {ChainSkill} skill */
export function chainer(skill) {
  return (tide, random) => {
    const [tow, cast] = [towing(skill, tide, random), casting(skill, tide, random)];
    return () => {
      const towed = tow();
      const press = cast();
      return tide.hook.state === 'IDLE' ? { steer: skill.positions ? positioning(tide) : 0, press } : towed;
    };
  };
}
