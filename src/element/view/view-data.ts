import type { Species } from '../../content/species.js';
import type { Outcome } from '../../engine/events.js';
import type { Round } from '../../engine/round.js';
import type { Rules } from '../../engine/rules.js';
import { starScores } from '../../engine/stars.js';
import type { Panel } from '../../hud/commands.js';
import type { PlayStatus } from '../../hud/play/fishing-time-play.js';
import type { Translator } from '../../i18n/translator.js';
import type { Device } from '../../input/pointer.js';
import type { Preferences } from '../../input/preferences.js';
import type { PackScreen } from '../../packs/pack.js';
import type { GameState } from '../events.js';
import { fixedSeed, type Refusal } from '../session/seeds.js';
import type { Session } from '../session/session.js';
import type { Coach } from './coach.js';
import { shareLink } from './share-link.js';

/** What the screens show, as plain values. */
export interface ViewData {
  readonly t: Translator;
  readonly state: GameState;
  readonly panel: Panel | undefined;
  readonly waiting: boolean;
  readonly refusal: Refusal | undefined;
  readonly muted: boolean;
  readonly device: Device;
  readonly rules: Rules;
  readonly preferences: Preferences;
  readonly packScreens: readonly PackScreen[];
  readonly best: number;
  readonly newBest: boolean;
  readonly offersHold: boolean;
  /** If this is the daily sea: how the player stands in it, and when the next one comes. */
  readonly daily: readonly string[];
  /** The seconds between the player's presses, if they were still pressing as the round ended. */
  readonly rhythmSeconds: number;
  /** How many of a species have ever been landed. */
  readonly caught: (species: Species) => number;
  /** These are absent before a round, and before its end. */
  readonly play?: PlayStatus;
  readonly outcome?: Outcome;
  /** Absent for no Share button. */
  readonly shareLink?: string;
}

const STEERING: Partial<Record<Round['boat']['state'], number>> = { MOVING_LEFT: -1, MOVING_RIGHT: 1 };

function promptText(t: Translator, { news, lesson }: Coach, device: Device): string {
  if (news) return t.text(news.key, news.values);
  if (lesson === 'cast') return t.text(`${device}Hint`);
  return lesson === 'steer' ? t.text('steerHint') : '';
}

function playStatus(
  t: Translator,
  round: Round,
  { reeling, oneButton }: Preferences,
  coach: Coach,
  device: Device,
): PlayStatus {
  const { score, best, timeLeft, rules, boat, hook } = round;
  const holds = reeling === 'hold' || coach.offersHold;
  const steer = oneButton ? undefined : (STEERING[boat.state] ?? 0);
  return {
    score,
    best,
    timeLeft,
    goals: starScores(rules).slice(0, rules.endOnWin ? 1 : undefined),
    duration: rules.duration,
    prompt: { text: promptText(t, coach, device), loud: !!coach.news },
    fightHint: coach.lesson === 'reel' ? t.text(holds ? 'holdHint' : 'tapHint') : '',
    fightAlarm: reeling === 'auto' ? '' : t.text(holds ? 'holdHint' : 'fasterHint'),
    touch: device === 'touch' ? { steer, reeling: hook.state === 'HOOKED' } : undefined,
  };
}

function dailyNotes(t: Translator, { records, rules, round, setup }: Session): string[] {
  const daily = records.daily(rules, round?.rules.seed ?? fixedSeed(setup.settings.values.seed));
  if (!daily) return [];
  const { best, days, nextSea } = daily;
  const standing = t.text('today', { best }) + (days ? ` · ${t.text('streak', { days })}` : '');
  return [standing, t.text('nextSea', { time: nextSea.toLocaleTimeString(t.locale, { timeStyle: 'short' }) })];
}

export function viewData(session: Session, coach: Coach, device: Device): ViewData {
  const { setup, records, state, panel, waiting, refusal, muted, rules, round, best } = session;
  const { t } = setup;
  const { share, shareUrl } = setup.settings.values;
  const { preferences, newBest } = records;
  const outcome = round?.outcome;
  return {
    t,
    state,
    panel,
    waiting,
    refusal,
    muted,
    device,
    rules,
    preferences,
    best,
    newBest,
    outcome,
    offersHold: coach.offersHold,
    packScreens: setup.packs.loaded.flatMap(({ screens = [] }) => screens),
    // Play renders often, and this reads storage.
    daily: state === 'playing' ? [] : dailyNotes(t, session),
    rhythmSeconds: session.player.rhythmSeconds(round?.steps ?? 0),
    caught: ({ id }) => records.store.count('caught', id),
    play: round && playStatus(t, round, preferences, coach, device),
    shareLink: outcome && share ? shareLink(shareUrl, outcome) : undefined,
  };
}
