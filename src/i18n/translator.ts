import type { Species } from '../species/species.js';
import { LANGUAGES, MESSAGES, type Message, type MessageKey } from './messages.js';

/** A host's own texts, by key. A species' name has the key `species.` and its id. */
export type Messages = Readonly<Partial<Record<MessageKey | `species.${string}`, Message>>>;

/** Words and numbers in one language. */
export class Translator {
  /** The language of what it writes: the one asked for, or English if it has no words for that. */
  readonly locale: string;
  readonly #language: string;
  readonly #column: number;
  readonly #overrides: Messages;
  /** Made when first needed, as each takes a while and many games are never played. */
  #numbers: Intl.NumberFormat | undefined;
  #signed: Intl.NumberFormat | undefined;

  /** `tag` must be a well-formed language tag. */
  constructor(tag: string, overrides: Messages) {
    this.#language = tag.split('-')[0]!;
    const column = LANGUAGES.indexOf(this.#language);
    this.#column = Math.max(0, column);
    this.#overrides = overrides;
    this.locale = column >= 0 || Object.keys(overrides).length ? tag : 'en';
  }

  /** Fills each `{name}` from `values`. The first number in them picks the plural form. */
  text(key: MessageKey, values: object = {}): string {
    let message: Message = this.#overrides[key] ?? MESSAGES[key][this.#column]!;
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
    const own = this.#overrides[`species.${id}`] ?? names?.[this.#language];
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
    return `${this.number(Math.floor(whole / 60))}:${this.number(100 + (whole % 60)).slice(-2)}`;
  }
}
