import type { en } from './languages/en.js';

export type MessageKey = keyof typeof en;
/** A species' name is `species.` and its id. A pack's texts begin with the pack's name in the same way. */
export type DottedKey = `${string}.${string}`;

/** A text, or one for each plural form of the number in it. `{name}` stands for a value. */
export type Message = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

/** Some texts, by key. */
export type Messages = Readonly<Partial<Record<MessageKey | DottedKey, Message>>>;

/** Every text in one language. It may name species too, which otherwise have their names in their own entries. */
export type Language = Readonly<Record<MessageKey, Message>> & Messages;

/** Texts by language code. */
export type Translations = Readonly<Record<string, Messages>>;
