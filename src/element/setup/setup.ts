import type { LitElement } from 'lit';
import { MAX_DEFINITIONS } from '../../config/roster.js';
import type { Place } from '../../content/place.js';
import { REEF } from '../../content/reef/index.js';
import { readRules, type Rules } from '../../engine/rules.js';
import { NEWEST } from '../../engine/rulesets/newest.js';
import { makeRuleset, type Ruleset } from '../../engine/rulesets/ruleset.js';
import type { Translator } from '../../i18n/translator.js';
import { LanguageController } from '../controllers/language-controller.js';
import { SizeController } from '../controllers/size-controller.js';
import { memo } from '../memo.js';
import { Children } from './children.js';
import { chooseField } from './choose-field.js';
import type { HostSettings } from './host-settings.js';
import { OwnSpecies } from './own-species.js';
import { Packs } from './packs.js';

/** What the page makes of a game: its attributes, children, language and size, as the rules of the next round. */
export class Setup {
  readonly size: SizeController;
  readonly packs: Packs;
  readonly #own: OwnSpecies;
  readonly #language: LanguageController;
  readonly #ruleset = memo<Ruleset>();
  readonly #rules = memo<Rules>();

  constructor(
    host: LitElement,
    readonly settings: HostSettings,
  ) {
    const children = new Children(host);
    this.size = new SizeController(host);
    this.packs = new Packs(host, children, settings);
    this.#own = new OwnSpecies(children, settings);
    this.#language = new LanguageController(host, settings, this.packs);
  }

  get t(): Translator {
    return this.#language.translator;
  }

  get place(): Place {
    const places = [REEF, ...this.packs.loaded.flatMap(({ places = [] }) => places)];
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
    const ruleset = this.#ruleset([place], () => makeRuleset(NEWEST, place.species));
    const own = this.#own.read(ruleset);
    const field = chooseField(values.profile, size);
    return this.#rules([ruleset, packs, own, field, ...Object.values(values)], () => {
      // The packs' come first, so that the page's own definitions win.
      const species = [...packs.flatMap((pack) => pack.species ?? []), ...own].slice(0, MAX_DEFINITIONS);
      return readRules({ ...values, species, field, seed: 'none yet' }, ruleset);
    });
  }
}
