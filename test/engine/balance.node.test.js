import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Round, SPECIES } from '../../dist/lib/engine/index.js';
import { casual, expert, firstTimer, neverAims } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { FIELD_IDS } from '../support/rounds.js';

const ROUNDS = 100;
const SHOP = {
  roster: 'bottle apple wheel shoe fish-bone',
  winScore: 1600,
  species: [20, 50, 200].map((points) => ({ name: `Product ${points}`, points })),
};

const won = ({ result }) => result === 'win';
const share = (outcomes, test) => outcomes.filter(test).length / outcomes.length;
const landedPrize = ({ catches }) => SPECIES.some(({ id, points }) => points >= 500 && catches[id]);

/** For each field, the outcomes of a bot's rounds. */
const outcomesOf = (bot, options, length = ROUNDS) =>
  FIELD_IDS.map((field) =>
    Array.from({ length }, (_, i) => play(new Round({ seed: `guard ${i}`, field, ...options }), bot).outcome),
  );

/** The target is widened by two standard errors, because the rounds are few. `npm run balance` gives the figures. */
function expectShare(fields, test, least, most) {
  fields.forEach((outcomes, i) => {
    const error = (target) => 2 * Math.sqrt((target * (1 - target)) / outcomes.length);
    expect(share(outcomes, test), FIELD_IDS[i]).to.be.within(least - error(least), most + error(most));
  });
}

function expectEvenFields(fields) {
  const rates = fields.map((outcomes) => share(outcomes, won));
  const error = 2 * Math.sqrt(0.5 / fields[0].length);
  expect(Math.max(...rates) - Math.min(...rates), `${rates}`).to.be.at.most(0.15 + error);
}

describe('in every field', () => {
  it('a first-timer wins 45 to 65%, and ends below zero in at most 5%', () => {
    const fields = outcomesOf(firstTimer());
    expectShare(fields, won, 0.45, 0.65);
    expectShare(fields, ({ score }) => score < 0, 0, 0.05);
    expectEvenFields(fields);
  });

  it('a casual player wins 70 to 90%, and half of the rounds without a prize', () => {
    const fields = outcomesOf(casual());
    expectShare(fields, won, 0.7, 0.9);
    const withoutPrize = fields.map((outcomes) => outcomes.filter((outcome) => !landedPrize(outcome)));
    expectShare(withoutPrize, won, 0.5, 1);
    expectEvenFields(fields);
  });

  it('an expert nearly always wins, with three stars in half', () => {
    const fields = outcomesOf(expert(), {}, 60);
    for (const outcomes of fields) expect(share(outcomes, won)).to.be.at.least(0.92);
    expectShare(fields, ({ stars }) => stars === 3, 0.5, 1);
  });

  it('one who never aims wins at most 25%', () => {
    for (const habits of [{ tapsPerSecond: 8 }, { tapsPerSecond: 12, pauseSeconds: 2, restless: true }])
      expectShare(outcomesOf(neverAims(habits)), won, 0, 0.25);
  });

  it('a shop with three products and litter is about as hard', () => {
    expectEvenFields(outcomesOf(firstTimer(), SHOP));
  });
});
