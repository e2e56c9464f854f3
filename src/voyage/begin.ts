import { crate, floe, LEGENDS } from '../content/voyage/index.js';
import { FIELDS } from '../engine/rulesets/rules-2/fields.js';
import type { DottedKey } from '../i18n/messages.js';
import type { Game, Run } from '../packs/run.js';
import { dailySeed, today } from '../records/daily.js';
import { placesIn } from './places.js';
import { unlockedGear } from './records/progress.js';
import { savedRuns, type SavedRun } from './records/saves.js';
import { chartFor } from './rules/chart.js';
import { isDaily, newLog, Voyage } from './rules/voyage.js';
import { VoyageRun } from './run.js';

/** `voyage.sail` may be followed by a dot and the gear to start with. */
function runFor(choice: DottedKey, seed: string, { setup, records }: Game): SavedRun | undefined {
  const [pack, kind, wanted] = choice.split('.');
  if (pack !== 'voyage') return undefined;
  const saved = kind === 'continue' && savedRuns(records.store)[0];
  if (saved) return saved;
  const id = crypto.getRandomValues(new Uint32Array(1))[0]!;
  const daily = dailySeed(today());
  const gear = unlockedGear(records.store).find((each) => each === wanted);
  if (kind === 'daily') seed = daily;
  // Or a host's `seed="daily"` would make every voyage the daily one, which takes no gear.
  else if (seed === daily || (gear && isDaily(seed))) seed = id.toString(36);
  return { id, seed, field: setup.rules.field.id, log: newLog(seed, gear) };
}

export function begin(choice: DottedKey, seed: string, game: Game): Run | undefined {
  const run = runFor(choice, seed, game);
  if (!run) return undefined;
  const places = placesIn(game);
  const chart = chartFor(
    { ...game.setup.rules, seed: run.seed, field: FIELDS[run.field] },
    { places, legends: LEGENDS, floe, crate },
  );
  return new VoyageRun(new Voyage(chart, run.log, game.records.store.count('best', 'voyage')), run.id, places, game);
}
