import { en } from '../../i18n/languages/en.js';
import type { Messages, Translations } from '../../i18n/messages.js';

function isMessage(message: unknown): boolean {
  const forms = typeof message === 'object' && message && 'other' in message ? Object.values(message) : [message];
  return forms.every((form) => typeof form === 'string');
}

/** Keeps the host's texts that the game or a pack has a use for, and reports the rest. */
export function usableMessages(
  given: Messages,
  packTexts: readonly Translations[],
  warn: (message: string) => void,
): Messages {
  const known = [en, ...packTexts.map((texts) => texts.en ?? {})];
  const entries = Object.entries(given).filter(([key, message]) => {
    const exists = key.startsWith('species.') || known.some((texts) => Object.hasOwn(texts, key));
    if (exists && isMessage(message)) return true;
    const fault = exists ? 'it should be text, or plural forms with "other"' : 'there is no such text';
    if (message != null) warn(`Skipped messages.${key}: ${fault}.`);
    return false;
  });
  return Object.fromEntries(entries);
}
