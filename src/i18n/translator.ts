import { en, type MessageKey } from './en.js';

/** Words and numbers in one language. */
export class Translator {
  readonly #numbers = new Intl.NumberFormat('en');
  readonly #signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

  text(key: MessageKey, values: object = {}): string {
    return en[key].replace(/{(\w+)}/g, (whole, name: string) => {
      const value = (values as Record<string, string | number>)[name] ?? whole;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  /** With its sign. */
  points(value: number): string {
    return this.#signed.format(value);
  }

  /** As m:ss, rounded up so that 0:00 means over. */
  clock(seconds: number): string {
    const whole = Math.ceil(seconds);
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  }
}
