import type { Species } from '../content/species.js';
import { LANGUAGES } from './languages/index.js';
import type { DottedKey, Message, MessageKey, Messages, Translations } from './messages.js';

/** Words and numbers in one language. */
export class Translator {
  /** The language of what it writes: the one asked for, or English if it has no words for that. */
  readonly locale: string;
  readonly #language: string;
  readonly #texts: Messages;
  /** Made when first needed, as each takes a while and many games are never played. */
  #numbers: Intl.NumberFormat | undefined;
  #signed: Intl.NumberFormat | undefined;

  /** `tag` must be a well-formed language tag. The host's `overrides` win over the game's and its packs' texts. */
  constructor(tag: string, overrides: Messages, packTexts: readonly Translations[] = []) {
    this.#language = tag.split('-')[0]!;
    const textsIn = (language: string): (Messages | undefined)[] =>
      [LANGUAGES, ...packTexts].map((texts) => texts[language]);
    this.#texts = Object.assign({}, ...textsIn('en'), ...textsIn(this.#language), overrides) as Messages;
    this.locale = Object.hasOwn(LANGUAGES, this.#language) || Object.keys(overrides).length ? tag : 'en';
  }

  /** Fills each `{name}` from `values`. The first number in them picks the plural form. */
  text(key: MessageKey | DottedKey, values: object = {}): string {
    let message: Message = this.#texts[key] ?? key;
    if (typeof message !== 'string') {
      const count = Object.values(values).find((value) => typeof value === 'number');
      message = message[new Intl.PluralRules(this.locale).select(count ?? 0)] ?? message.other ?? '';
    }
    return message.replace(/{(\w+)}/g, (whole, name: string) => {
      const value = (values as Record<string, unknown>)[name];
      return typeof value === 'number' ? this.number(value) : typeof value === 'string' ? value : whole;
    });
  }

  nameOf({ id, name, names }: Species): string {
    const own = this.#texts[`species.${id}`] ?? names?.[this.#language];
    return typeof own === 'string' ? own : name;
  }

  number(value: number): string {
    return (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);
  }

  /** With its sign. */
  points(value: number): string {
    return (this.#signed ??= new Intl.NumberFormat(this.locale, { signDisplay: 'exceptZero' })).format(value);
  }

  /** As m:ss, rounded up so that 0:00 means over. */
  clock(seconds: number): string {
    const whole = Math.ceil(seconds);
    return `${this.number(Math.floor(whole / 60))}:${this.number(whole % 60).padStart(2, this.number(0))}`;
  }
}
