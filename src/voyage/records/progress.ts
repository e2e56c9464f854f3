import { LEGENDS } from '../../content/voyage/index.js';
import { dailySeed, noteDailyScore, today } from '../../records/daily.js';
import type { Store } from '../../records/store.js';
import { noteDayPlayed } from '../../records/streak.js';
import type { VoyageEvent } from '../rules/events.js';
import type { Gear } from '../rules/gear.js';
import { PLACE_IDS, type PlaceId } from '../rules/route.js';

/** The starting gear that each place's legend unlocks. */
export const REWARDS: Readonly<Record<PlaceId, Gear>> = { reef: 'shield', kelp: 'sinker', ice: 'chum', abyss: 'hook' };

/** The places whose legends have ever been landed. The logbook's count of one is its trophy. */
export function trophies(store: Store): PlaceId[] {
  return PLACE_IDS.filter((place) => store.count('caught', LEGENDS[place].id));
}

export function unlockedGear(store: Store): Gear[] {
  return trophies(store).map((place) => REWARDS[place]);
}

/** Stores what an event earns at once, so that a reload in mid-tide loses no trophy and no record. */
export function noteProgress(store: Store, seed: string, event: VoyageEvent): void {
  if (event.type === 'voyage.landed')
    for (const id of event.links) store.set('caught', id, store.count('caught', id) + 1);
  if (event.type !== 'score') return;
  store.raise('best', 'voyage', event.score);
  if (seed !== dailySeed(today())) return;
  noteDailyScore(store, 'voyage', today(), event.score);
  noteDayPlayed(store);
}
