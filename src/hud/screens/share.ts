import type { Outcome } from '../../engine/events.js';
import type { Translator } from '../../i18n/translator.js';
import type { Species } from '../../content/species.js';

const MOST_KINDS = 6;

/** The score, and the best of the haul in emoji. */
export function summarise(t: Translator, outcome: Outcome, haul: readonly Species[]): string[] {
  const counts = new Map<string, number>();
  for (const { id, points, emoji, icon } of haul.toSorted((a, b) => b.points - a.points)) {
    const picture = emoji ?? icon ?? (points < 0 ? '🗑️' : '🎁');
    counts.set(picture, (counts.get(picture) ?? 0) + outcome.catches[id]!);
  }
  const kinds = [...counts].slice(0, MOST_KINDS).map(([picture, count]) => `${picture}×${t.number(count)}`);
  const headline = `🎣 ${t.text('title')} ${t.number(outcome.score)} ${'⭐'.repeat(outcome.stars)}`;
  return [headline.trim(), kinds.join(' ')];
}

/** Offers text to the share sheet, or else copies it. Returns whether it copied; rejects if it could do neither. */
export async function share(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // Closing the sheet is an answer. Anything else means that there is none here.
    if ((error as Error).name === 'AbortError') return false;
    await navigator.clipboard.writeText(text);
    return true;
  }
  return false;
}
