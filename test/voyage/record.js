// Writes replays.json. Run it after a build, and only when the voyage's rules are meant to have changed.
import { writeFileSync } from 'node:fs';
import { Round } from '../../dist/lib/engine/index.js';
import { Voyage } from '../../dist/lib/voyage/index.js';
import { expert } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { favouriteGear, sail } from '../bots/sail.js';
import { expertSailor, newSailor } from '../bots/sailors.js';
import { sailWithOneButton } from './one-button.js';

const species = [
  { name: 'Mug', emoji: '☕', points: 40 },
  { name: 'Old boot', emoji: '🥾', points: -30 },
];

function fixture(options, { replay, result, score, tides, field }) {
  return { options, replay, verdict: { ok: true, result, score, tides, field } };
}

const sailed = (options, sailor) => fixture(options, sail(new Voyage(options), sailor, favouriteGear).outcome);

function firstSeed(wins) {
  for (let i = 0; i < 100; i++) if (wins(`won-${i}`)) return `won-${i}`;
  throw new Error('No voyage in 100 was won.');
}

const won = firstSeed((seed) => sailed({ seed }, expertSailor()).verdict.result === 'win');
const fixtures = {
  voyages: [
    sailed({ seed: won }, expertSailor()),
    sailed({ seed: 'own', field: 'mobile-wide', gear: 'shield', species }, newSailor()),
    sailed({ seed: 'daily-2027-01-02', field: 'mobile-tall' }, newSailor()),
  ],
  rounds: ['kelp', 'ice', 'abyss'].map((place) => {
    const options = { seed: place, place };
    return fixture(options, play(new Round(options), expert()).outcome);
  }),
  // So that the test need not search for them.
  oneButtonSeeds: Object.fromEntries(
    ['tap', 'hold', 'auto'].map((reeling) => [
      reeling,
      firstSeed((seed) => sailWithOneButton(new Voyage({ seed }), reeling).result === 'win'),
    ]),
  ),
};
writeFileSync(new URL('replays.json', import.meta.url), `${JSON.stringify(fixtures, null, 2)}\n`);
