import { emptyDesign, type Design, type Sheet } from './design/design.js';
import { review, type Review } from './design/review.js';
import { Shelf } from './design/shelf.js';
import { Forecast } from './forecast.js';
import type { Format } from './outputs/outputs.js';
import { AddressChecks } from './pictures/address-checks.js';

export interface Notice {
  readonly text: string;
  /** The design before the step that the notice tells of. */
  readonly undo?: Design;
}

/** The one owner of the builder's state. Every change to the design is kept, reviewed and drawn. */
export class Editor {
  design = emptyDesign();
  format: Format = 'page';
  review!: Review;
  notice: Notice | undefined;
  /** Whether the browser has the latest change. */
  kept = true;
  /** How many drops of photos are still coming in. The odds and the preview wait for them. */
  drops = 0;
  readonly forecast = new Forecast(() => this.#aim());
  readonly #checks = new AddressChecks(() => this.refresh());
  readonly #shelf = new Shelf(() => void this.load());
  readonly #draw: () => void;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  async load(): Promise<void> {
    try {
      this.design = (await this.#shelf.load()) ?? this.design;
    } catch {
      this.kept = false;
    }
    this.refresh();
  }

  refresh(): void {
    this.#checks.restart();
    this.review = review(this.design, this.format, this.#checks.isBroken);
    if (!this.drops) this.forecast.follow(this.review.game);
    this.#draw();
  }

  /** With `undoable`, which says what was done, the owner is offered a way back. */
  edit(change: (design: Design) => unknown, undoable?: string): void {
    // An undo after later work would throw that work away.
    if (this.notice?.undo) this.notice = undefined;
    if (undoable) this.notice = { text: undoable, undo: structuredClone(this.design) };
    change(this.design);
    this.refresh();
    void this.#keep();
  }

  replace(design: Design, undoable?: string): void {
    this.edit(() => (this.design = design), undoable);
  }

  set(sheet: Sheet, field: string, value: string): void {
    this.edit(({ fields }) => {
      sheet.fields[field] = value;
      // A target that was typed stays. One from the slider follows the design.
      if (field === 'win-score') delete fields.chance;
      // The fish that were picked were those of the last place.
      if (field === 'place' && fields.roster !== 'none') delete fields.roster;
    });
    if (field === 'chance') this.#aim();
  }

  tell(text?: string): void {
    this.notice = text ? { text } : undefined;
    this.#draw();
  }

  #aim(): void {
    const { fields } = this.design;
    const share = Number(fields.chance) / 100;
    const target = share > 0 && share < 1 && this.forecast.odds?.targetFor(share);
    if (!target || `${target}` === fields['win-score']) return this.#draw();
    fields['win-score'] = `${target}`;
    this.refresh();
    void this.#keep();
  }

  async #keep(): Promise<void> {
    this.kept = await this.#shelf.save(this.design).then(
      () => true,
      () => false,
    );
    this.#draw();
  }
}
