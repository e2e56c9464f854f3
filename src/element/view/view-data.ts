import { html } from 'lit';
import type { Round } from '../../engine/round.js';
import type { Rules } from '../../engine/rules.js';
import { starScores } from '../../engine/stars.js';
import { button } from '../../hud/button.js';
import type { Command, Panel } from '../../hud/commands.js';
import type { PlayStatus } from '../../hud/play/fishing-time-play.js';
import type { Report } from '../../hud/screens/fishing-time-result.js';
import { gallery, type Portrait } from '../../hud/screens/gallery.js';
import { roundReport } from '../../hud/screens/round-report.js';
import type { Translator } from '../../i18n/translator.js';
import type { Device } from '../../input/pointer.js';
import type { Preferences } from '../../input/preferences.js';
import type { Pack } from '../../packs/pack.js';
import type { Kit } from '../../packs/run.js';
import type { GameState } from '../events.js';
import { fixedSeed, type Refusal } from '../session/seeds.js';
import type { Session } from '../session/session.js';
import type { Coach } from '../guidance/coach.js';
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
  /** What the guide and the logbook list. */
  readonly roster: Rules['roster'];
  readonly preferences: Preferences;
  readonly packs: readonly Pack[];
  readonly kit: Kit;
  /** What Play again and Start over ask for. */
  readonly again: Command;
  readonly best: number;

  readonly offersHold: boolean;
  /** If this is the daily sea: how the player stands in it, and when the next one comes. */
  readonly daily: readonly string[];
  /** The seconds between the player's presses, if they were still pressing as the round ended. */
  readonly rhythmSeconds: number;

  /** These are absent before a round, and before its end. */
  readonly play?: PlayStatus;
  readonly report?: Report;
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
    note: t.text('best', { best }),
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

export function viewData(session: Session, coach: Coach, device: Device, portrait: Portrait): ViewData {
  const { setup, records, state, panel, wait, muted, rules, round, run, best } = session;
  const { t } = setup;
  const { share, shareUrl } = setup.settings.values;
  const { preferences, newBest } = records;
  const outcome = (run ?? round)?.outcome;
  const kit: Kit = {
    game: session,
    html,
    t,
    button,
    gallery,
    portrait,
    caught: ({ id }) => records.store.count('caught', id),
  };
  // Play renders often, and this reads storage.
  const daily = state === 'playing' ? [] : dailyNotes(t, session);
  const play = round && playStatus(t, round, preferences, coach, device);
  return {
    t,
    state,
    panel,
    waiting: wait.pending,
    refusal: wait.refusal,
    muted,
    device,
    rules,
    roster: (run ?? rules).roster,
    preferences,
    best,
    daily,
    kit,
    packs: setup.packs.loaded,
    again: { type: 'start', choice: run?.again },
    offersHold: coach.offersHold,
    rhythmSeconds: session.player.rhythmSeconds(round?.steps ?? 0),
    play: run?.status(play!, kit) ?? play,
    report: outcome && (run?.report(kit) ?? roundReport(round!.outcome!, { t, rules, newBest, daily }, portrait)),
    shareLink: outcome && share ? shareLink(shareUrl, outcome) : undefined,
  };
}
