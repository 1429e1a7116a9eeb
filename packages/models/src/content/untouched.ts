import { narrowed } from "../allowed.ts";
import type { ItemSpace } from "../item-space.ts";
import type { Allowed, Grounds, Opinion } from "../model.ts";
import { Content } from "../models/content.ts";
import { Popular } from "../models/popular.ts";
import { Best } from "../ranking/best.ts";
import type { Taste } from "../taste.ts";

/** Events cannot tell apart the items that nobody has touched. So content fills the places that such items have won. */
export class Untouched {
  readonly #popular: Popular;
  readonly #content: Content;

  constructor(private readonly space: ItemSpace) {
    this.#popular = space.use(Popular);
    this.#content = space.use(Content);
  }

  /** An item that is chosen by content scores that much above the lowest of those places. */
  refine(opinion: Opinion, taste: Taste): Opinion {
    let matcher: Opinion | undefined;
    /** The matcher, if the last call of `candidates` used it. */
    let content: Opinion | undefined;
    let base = 0;
    const score = (item: number): number =>
      content && this.#holds(item) ? base + content.score(item) : opinion.score(item);
    const candidates = (count: number, allowed: Allowed): number[] => {
      const items = opinion.candidates(count, allowed);
      const places = items.filter((item) => this.#holds(item));
      content = undefined;
      if (taste.length === 0 || !places.some((item) => this.space.catalogue.listing(item)?.record)) return items;
      matcher ??= this.#content.recommend(taste);
      content = matcher;
      base = opinion.score(places[places.length - 1]);
      const matches = content.candidates(
        places.length,
        narrowed(allowed, (item) => this.#holds(item)),
      );
      const untouched = [...new Set([...matches, ...places])].slice(0, places.length);
      const best = new Best(this.space.index, count, allowed);
      for (const item of [...items.filter((other) => !this.#holds(other)), ...untouched]) best.offer(item, score(item));
      return best.take();
    };
    const grounds = (item: number): Grounds | undefined =>
      (matcher && this.#holds(item) ? matcher : opinion).grounds?.(item);
    return { candidates, score, grounds };
  }

  #holds(item: number): boolean {
    return this.#popular.users(item) === 0;
  }
}
