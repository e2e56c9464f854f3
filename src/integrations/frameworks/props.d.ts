import type { FishingTime, FishingTimeEventMap, SpeciesDefinition } from 'fishing-time';
import type { LitElement } from 'lit';

/** Assignability ignores `readonly`; comparing two generic functions does not. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type Own = Omit<FishingTime, keyof LitElement>;

/** `Name`, unless it is a method or is read-only. */
type Settable<Name extends keyof Own> = Own[Name] extends (...args: never) => unknown
  ? never
  : Same<Pick<Own, Name>, Readonly<Pick<Own, Name>>> extends true
    ? never
    : Name;

/**
 * A mapped type sees only what a getter returns. Each setter also takes text and nothing, and where the value is free
 * text, such as a seed, a number or a list will do.
 */
type Accepted<Value> = Value | string | null | undefined | (string extends Value ? number | readonly string[] : never);

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** What a template may set, by property name (`winScore`). */
export type Properties = { [Name in keyof Own as Settable<Name>]?: Accepted<Own[Name]> };

/** The same, by attribute name (`win-score`). */
export type Attributes = { [Name in keyof Properties as Kebab<Name>]: Properties[Name] };

export type Listener<Type extends keyof FishingTimeEventMap> = (event: FishingTimeEventMap[Type]) => void;

/** A listener for each event, named with `Prefix` and the event's type. */
export type Listeners<Prefix extends string> = {
  [Type in keyof FishingTimeEventMap as `${Prefix}${Type}`]?: Listener<Type> | undefined;
};

/** A framework's attributes for any element, with the game's own in place of those of the same name. */
export type Props<Common, Events> = Omit<Common, keyof (Properties & Events)> & Properties & Attributes & Events;

/** The attributes of `<fishing-species>`, in either spelling. They reach the game as text. */
export type SpeciesAttributes = {
  [Name in Exclude<keyof SpeciesDefinition, 'id' | 'names' | 'art'> as Name | Kebab<Name>]?:
    Exclude<SpeciesDefinition[Name], object> | undefined;
};
