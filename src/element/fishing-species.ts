import { FIELD_READERS, OBJECT_FIELDS, type SpeciesDefinition } from '../config/definition.js';

const FIELDS = [...Object.keys(FIELD_READERS), ...OBJECT_FIELDS, 'weight'];
const FLAGS = ['schools', 'walks'];
/** What pages and frameworks put on any tag. */
const PAGE_ATTRIBUTE = /^(class|style|slot|hidden|title|lang|key|(data|aria|ng)-.*|_.*)$/;

/** Sent to a game by a tag inside it that has changed in a way that no observer sees. */
export const CHILD_CHANGED = 'fishing-child';

/** A server imports this too, and has no elements. */
const BaseElement = globalThis.HTMLElement ?? Object;

/** One of the host's catches. Its fields may be attributes, or properties as frameworks set them. */
export class FishingSpecies extends BaseElement {
  /** The fields that were set as properties. */
  readonly properties = new Map<string, unknown>();

  constructor() {
    super();
    // Properties that were set before the script came would hide the accessors.
    for (const field of FIELDS.filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, field);
      Reflect.deleteProperty(this, field);
      Reflect.set(this, field, value);
    }
  }
}

// Not in a static block, which a browser too old for the game could not even parse to say so.
for (const field of FIELDS) {
  Object.defineProperty(FishingSpecies.prototype, field, {
    get(this: FishingSpecies) {
      return this.properties.get(field);
    },
    set(this: FishingSpecies, value: unknown) {
      if (value === undefined) this.properties.delete(field);
      else this.properties.set(field, value);
      this.closest('fishing-time')?.dispatchEvent(new Event(CHILD_CHANGED));
    },
  });
}

/** A tag's fields. It need not have been upgraded. */
export function definitionOf(tag: Element): SpeciesDefinition {
  const attributes = [...tag.attributes].filter(({ name }) => !PAGE_ATTRIBUTE.test(name));
  const properties = FIELDS.map((field) => [field, Reflect.get(tag, field) as unknown] as const);
  const { id, ...fields } = Object.fromEntries([
    // A bare attribute is on.
    ...attributes.map(({ name, value }) => [name, value || (FLAGS.includes(name) ? name : '')] as const),
    ...properties.filter(([, value]) => value !== undefined),
  ]) as SpeciesDefinition;
  // A tag's id is the page's, so it does not name a catch that has a name. Without a picture it may pick a built-in one.
  return id && !(fields.name && (fields.src || fields.emoji || fields.art)) ? { ...fields, id } : fields;
}
