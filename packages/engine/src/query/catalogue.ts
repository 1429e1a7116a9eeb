import type { CataloguePage } from "@eddy/contracts";
import { Best, type Listing, NO_ITEM } from "@eddy/models";
import type { Learner } from "../learner.ts";

/** A page ends early once its records are about this long as JSON. */
const PAGE_CHARACTERS = 1 << 21;

/**
 * Up to `n` listings whose keys are below `after`, the highest first. Keys never change and are the same in every
 * process, so a walk meets each item once, whatever is written meanwhile and whichever replica answers.
 */
export function readCatalogue({ space }: Learner, n: number, after = Number.POSITIVE_INFINITY): CataloguePage {
  const { catalogue } = space;
  const { keys, size } = space.index;
  const best = new Best(space.index, n + 1, (item) => catalogue.listing(item) !== undefined);
  for (let item = NO_ITEM + 1; item < size; item++) if (keys[item] < after) best.offer(item, keys[item]);

  const page: CataloguePage = { items: [], deleted: [] };
  const found = best.take();
  let characters = 0;
  for (const [place, item] of found.entries()) {
    if (place === n || characters > PAGE_CHARACTERS) {
      // The plus sign of an exponent would need escaping in a URL.
      return { ...page, cursor: String(keys[found[place - 1]]).replace("+", "") };
    }
    const { id, deleted, record = { itemId: id } } = catalogue.listing(item) as Listing;
    if (deleted) page.deleted.push(id);
    else page.items.push(record);
    characters += JSON.stringify(record).length;
  }
  return page;
}
