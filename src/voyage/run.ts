import type { Note } from '../audio/synth.js';
import type { Place } from '../content/place.js';
import type { Species } from '../content/species.js';
import type { RoundEvent } from '../engine/events.js';
import type { Input, Round } from '../engine/round.js';
import type { PlayStatus } from '../hud/play/fishing-time-play.js';
import type { Report } from '../hud/screens/fishing-time-result.js';
import type { DottedKey } from '../i18n/messages.js';
import type { Game, Kit, Run } from '../packs/run.js';
import type { BoatPosition } from '../render/boat-animation.js';
import type { Frame } from '../render/frame.js';
import type { Point } from '../render/paths.js';
import type { Look } from '../render/scene.js';
import { Pilot } from './pilot.js';
import { noteProgress, trophies } from './records/progress.js';
import { forgetRun, saveRun } from './records/saves.js';
import { Decorations } from './render/decorations.js';
import type { VoyageEvent, VoyageOutcome } from './rules/events.js';
import type { PlaceId } from './rules/route.js';
import { isDaily, type Voyage } from './rules/voyage.js';
import { voyageReport } from './screens/report.js';
import { voyageStatus } from './screens/status.js';
import { chainCues, phraseFor } from './sounds.js';
import { Teacher } from './teacher.js';
import { sentenceFor } from './words.js';

/** A voyage as a game plays it: with its assists, pictures, sounds, words and records. */
export class VoyageRun implements Run {
  readonly endEvent = 'voyageover';
  readonly #pilot = new Pilot();
  readonly #teacher: Teacher;
  readonly #decorations: Decorations;
  readonly #voyage: Voyage;
  readonly #id: number;
  readonly #places: Readonly<Record<PlaceId, Place>>;
  readonly #game: Game;

  constructor(voyage: Voyage, id: number, places: Readonly<Record<PlaceId, Place>>, game: Game) {
    this.#voyage = voyage;
    this.#id = id;
    this.#places = places;
    this.#game = game;
    this.#teacher = new Teacher(game);
    this.#decorations = new Decorations(voyage, trophies(game.records.store));
  }

  get round(): Round {
    return this.#voyage.leg;
  }

  get place(): Place {
    return this.#places[this.#voyage.place];
  }

  /** Nothing swims among the crates, so there it is what lives in the place. */
  get roster(): readonly Species[] {
    const { roster } = this.round.rules;
    return roster.length ? roster : this.place.species;
  }

  get score(): number {
    return this.#voyage.score;
  }

  get best(): number {
    return Math.max(this.#voyage.best, this.score);
  }

  get outcome(): VoyageOutcome | undefined {
    return this.#voyage.outcome;
  }

  get again(): DottedKey {
    const { chart, log } = this.#voyage;
    return isDaily(chart.seed) ? 'voyage.daily' : `voyage.sail.${log.startingGear ?? 'none'}`;
  }

  get bow(): number {
    return this.#decorations.bow;
  }

  step(input: Input): readonly RoundEvent[] {
    const voyage = this.#voyage;
    const { leg, chart } = voyage;
    const { store } = this.#game.records;
    const events: (VoyageEvent | RoundEvent)[] = voyage.step(input);
    for (const event of events as VoyageEvent[]) noteProgress(store, chart.seed, event);
    if (voyage.outcome) forgetRun(store, this.#id);
    else if (leg.over) saveRun(store, { id: this.#id, seed: chart.seed, field: chart.field.id, log: voyage.log });
    this.#decorations.follow(leg, events as VoyageEvent[]);
    if (this.#teacher.follow(voyage.leg, events as VoyageEvent[])) events.push({ type: 'voyage.lesson' });
    if (leg.steps === 1) events.push({ type: 'voyage.leg' });
    // The fisher's pose and the last tune follow from it. The page does not hear of it.
    if (voyage.outcome) events.push({ ...leg.outcome!, type: 'gameover', result: voyage.outcome.result });
    return events;
  }

  reelFor(input: Input): Input | undefined {
    return this.#pilot.reelFor(this.#voyage.leg, input);
  }

  steerFor(input: Input): Input | undefined {
    return this.#pilot.steerFor(this.#voyage.leg, input);
  }

  notes(events: readonly RoundEvent[]): readonly Note[] {
    const cues = this.#game.records.preferences.cues ? chainCues(this.#voyage.leg) : [];
    return [...(events as readonly VoyageEvent[]).flatMap(phraseFor), ...cues];
  }

  sentence(event: RoundEvent): string | undefined {
    return sentenceFor(this.#game.setup.t, this.#voyage, this.#teacher.lesson, event);
  }

  status(usual: PlayStatus, kit: Kit): PlayStatus {
    return voyageStatus(this.#voyage, this.#teacher.lesson, usual, kit);
  }

  report(kit: Kit): Report {
    return voyageReport(this.#voyage, kit);
  }

  drawUnder(frame: Frame, hookAt: Point): void {
    this.#decorations.drawUnder(frame, hookAt);
  }

  drawOver(frame: Frame, hookAt: Point, boat: BoatPosition, look: Look): void {
    this.#decorations.drawOver(frame, hookAt, boat, look);
  }
}
