import type { FactorMap, ItemSearch, ItemSummary } from "@eddy/contracts";
import { type Allowed, Best, keyOf, NO_ITEM, project } from "@eddy/models";
import type { Learner } from "../learner.ts";

const FOUND_ITEMS = 30;
const MAPPED_ITEMS = 1000;
/** A title may be as long as a whole record. This much of it is searched and shown. */
const TITLE_LENGTH = 200;
const ITEMS_PER_TURN = 4096;

/** Lets other work run, and says whether there is time to go on. */
export type Pause = () => Promise<boolean>;

/** The allowed items that the most users have met, but for deleted ones. */
async function mostPopular(
  { space: { index, catalogue }, popular }: Learner,
  count: number,
  allowed: Allowed,
  pause: Pause,
): Promise<{ found: number[]; complete: boolean }> {
  const best = new Best(index, count, (item) => catalogue.listing(item)?.deleted === false && allowed(item));
  for (let item = NO_ITEM + 1, end = index.size; item < end; item++) {
    if (item % ITEMS_PER_TURN === 0 && !(await pause())) return { found: best.take(), complete: false };
    best.offer(item, popular.users(item));
  }
  return { found: best.take(), complete: true };
}

/** Empty if the item is unknown, or was deleted during a pause. */
function summarize({ space, popular }: Learner, item: number): ItemSummary[] {
  const listing = space.catalogue.listing(item);
  if (!listing || listing.deleted) return [];
  const { id, record } = listing;
  const title = record?.title?.slice(0, TITLE_LENGTH).toWellFormed();
  return [{ itemId: id, title, category: record?.categories?.[0], users: popular.users(item) }];
}

export async function searchItems(learner: Learner, text: string, pause: Pause): Promise<ItemSearch> {
  const { index, catalogue } = learner.space;
  const words = [...new Set(text.toLowerCase().split(/\s+/))];
  const matches = (item: number): boolean => {
    const listing = catalogue.listing(item);
    const name = `${listing?.id} ${listing?.record?.title?.slice(0, TITLE_LENGTH) ?? ""}`.toLowerCase();
    return words.every((word) => name.includes(word));
  };
  const { found, complete } = await mostPopular(learner, FOUND_ITEMS, matches, pause);
  const items = [...new Set([index.find(keyOf(text)), ...found])].flatMap((item) => summarize(learner, item));
  return { items: items.slice(0, FOUND_ITEMS), complete };
}

/** The most popular items, placed so that those with like factors lie near each other. */
export async function mapFactors(learner: Learner, pause: Pause): Promise<FactorMap> {
  const { factors, popular } = learner;
  const { found } = await mostPopular(learner, MAPPED_ITEMS, (item) => popular.users(item) > 0, pause);
  const trained = found.filter((item) => factors.factorsOf(item).some((value) => value !== 0));
  const { points, explained } = project(trained.map((item) => factors.factorsOf(item)));
  const items = points.flatMap(([x, y], k) => summarize(learner, trained[k]).map((item) => ({ ...item, x, y })));
  return { items, explained };
}
