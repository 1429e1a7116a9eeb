import { servableIn } from "../allowed.ts";
import { CatalogueChanges } from "../catalogue-changes.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Scope } from "../model.ts";
import { Census } from "./census.ts";
import type { Deck } from "./deck.ts";

/** Arms are chosen again after this many draws, or, if the state has changed, after a draw for so many items. */
const DRAWS_PER_CHOICE = 512;
const ITEMS_PER_DRAW = 8;
/** In a large catalogue one census serves several choices, so that a draw pays for about this many of its items. */
const SHARING = { itemsPerDraw: 32, mostChoices: 8 };
/** While the old arms still serve, each draw looks at this many items for the new ones. */
const STEP = 2048;

/**
 * Keeps the deck that requests of one scope share. Posteriors follow every change, and an arrival joins the census at
 * once. A new census takes a pass over all items, so it is made less often, and a step at a time.
 */
export class Dealer {
  readonly #changes: CatalogueChanges;
  readonly #allowed: Allowed;
  #census: Census | undefined;
  #coming: Census | undefined;
  #deck: Deck | undefined;
  #draws = 0;
  /** What the deck reflects, of the catalogue's changes and of the space. */
  #position: number;
  #version = -1;

  /** `more` is that of a `Census`. */
  constructor(
    private readonly space: ItemSpace,
    scope: Scope | undefined,
    private readonly more: number,
  ) {
    this.#changes = space.use(CatalogueChanges);
    this.#position = this.#changes.end;
    this.#allowed = servableIn(space, scope);
  }

  /** For one more draw. */
  deck(random: () => number): Deck {
    const { version, index } = this.space;
    const items = this.#allowed.among?.()?.length ?? index.size;
    const changed = this.#version !== version;
    this.#version = version;
    if (changed) this.#deck = undefined;
    if (this.#position !== this.#changes.end) this.#followCatalogue(items);

    const due = Math.min(DRAWS_PER_CHOICE, changed ? items / ITEMS_PER_DRAW : Number.POSITIVE_INFINITY);
    if (!this.#census || this.#draws >= due) {
      if (this.#census?.resample()) [this.#deck, this.#draws] = [undefined, 0];
      else this.#coming ??= this.#begin(items, random);
    }
    if (this.#coming?.advance(this.#census && STEP)) {
      [this.#census, this.#coming, this.#deck, this.#draws] = [this.#coming, undefined, undefined, 0];
    }
    this.#draws++;
    this.#deck ??= (this.#census as Census).deck();
    return this.#deck;
  }

  #begin(items: number, random: () => number): Census {
    const choices = Math.min(1 + Math.floor(items / SHARING.itemsPerDraw / DRAWS_PER_CHOICE), SHARING.mostChoices);
    return new Census(this.space, this.#allowed, this.more, random, choices);
  }

  #followCatalogue(items: number): void {
    const changed = items > STEP ? this.#changes.since(this.#position) : undefined;
    this.#position = this.#changes.end;
    this.#deck = undefined;
    if (changed) for (const census of [this.#census, this.#coming]) census?.admit(changed);
    else [this.#census, this.#coming] = [undefined, undefined];
  }
}
