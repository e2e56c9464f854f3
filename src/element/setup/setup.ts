import type { LitElement } from 'lit';
import type { SpeciesDefinition } from '../../config/definition.js';
import { RULE_NAMES } from '../../config/settings.js';
import type { Place } from '../../content/place.js';
import { REEF } from '../../content/reef/index.js';
import { speciesOf } from '../../content/species.js';
import { readRules, type Rules } from '../../engine/rules.js';
import { NEWEST } from '../../engine/rulesets/newest.js';
import { makeRuleset, type Ruleset } from '../../engine/rulesets/ruleset.js';
import type { Translator } from '../../i18n/translator.js';
import { LanguageController } from '../controllers/language-controller.js';
import { SizeController } from '../controllers/size-controller.js';
import { definitionOf } from '../fishing-species.js';
import { memo } from '../memo.js';
import { checkWinnable, withSoundPictures } from './check-round.js';
import { Children } from './children.js';
import { chooseField } from './choose-field.js';
import type { HostSettings } from './host-settings.js';
import { Packs } from './packs.js';

/** What the page makes of a game: its attributes, children, language and size, as the rules of the next round. */
export class Setup {
  readonly size: SizeController;
  readonly packs: Packs;
  readonly #children: Children;
  readonly #read = memo<readonly SpeciesDefinition[]>();
  readonly #definitions = memo<readonly SpeciesDefinition[]>();
  /** The rules that were last checked for a target out of reach. */
  #checked: Rules | undefined;
  readonly #language: LanguageController;
  readonly #ruleset = memo<Ruleset>();
  readonly #rules = memo<Rules>();

  constructor(
    host: LitElement,
    readonly settings: HostSettings,
  ) {
    const children = (this.#children = new Children(host));
    this.size = new SizeController(host);
    this.packs = new Packs(host, children, settings);

    this.#language = new LanguageController(host, settings, this.packs);
  }

  get t(): Translator {
    return this.#language.translator;
  }

  get places(): readonly Place[] {
    return [...new Set([REEF, ...this.packs.loaded.flatMap(({ places = [] }) => places)])];
  }

  get place(): Place {
    const { places } = this;
    const asked = this.settings.values.place;
    const place = places.find(({ id }) => id === asked);
    if (!place && !this.packs.awaited.length) {
      const message = `place="${asked.slice(0, 60)}" should be one of ${places.map(({ id }) => id).join(', ')}`;
      this.settings.refuse({ field: 'place', message });
    }
    return place ?? REEF;
  }

  /** The rules of a round that began now, but for its seed. It is the same object until they change. */
  get rules(): Rules {
    const { place, size } = this;
    const { values } = this.settings;
    const packs = this.packs.loaded;
    const ruleset = this.#ruleset([place], () => makeRuleset(NEWEST, speciesOf(place, REEF.species)));
    const tagged = this.#tagged;
    const field = chooseField(values.profile, size);
    return this.#rules([ruleset, packs, tagged, field, ...RULE_NAMES.map((name) => values[name])], () => {
      const fromPacks = packs.flatMap((pack) => pack.species ?? []);
      const species = [...values.species, ...tagged, ...fromPacks.map((each) => ({ ...each, own: false }))];
      const rules = readRules({ ...values, species, field, seed: 'none yet' }, ruleset);
      const trusted = [...ruleset.species, ...fromPacks];
      rules.warnings.forEach(this.#warn);
      return { ...rules, roster: rules.roster.map((each) => withSoundPictures(each, trusted, this.#warn)) };
    });
  }

  /** The rules of a round that is about to begin. */
  rulesFor(seed: string): Rules {
    this.size.measure();
    const { rules } = this;
    if (rules !== this.#checked) checkWinnable(rules, this.#warn);
    this.#checked = rules;
    return { ...rules, seed };
  }

  /** The definitions in `<fishing-species>` tags. It is the same array until one of their fields changes. */
  get #tagged(): readonly SpeciesDefinition[] {
    const { tags } = this.#children;
    const definitions = this.#read([tags], () =>
      tags
        .filter(({ localName }) => localName === 'fishing-species')
        .map(definitionOf)
        // A framework may add the tag first, and its fields later.
        .filter((definition) => Object.keys(definition).length),
    );
    return this.#definitions(
      definitions.flatMap((each) => [null, ...Object.entries(each).flat()]),
      () => definitions,
    );
  }

  readonly #warn = (message: string): void => this.settings.warn(message);
}
