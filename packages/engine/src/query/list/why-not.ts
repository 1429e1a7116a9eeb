import { LIMITS, type WhyNot } from "@eddy/contracts";
import { keyOf } from "@eddy/models";
import type { Recommender } from "../recommender.ts";
import type { Visitor } from "../visitors.ts";
import { itemsServed } from "./cursor.ts";
import { type ListRequest, PLAIN_REQUEST } from "./list-request.ts";

type Cause = WhyNot["causes"][number];

/** Each rule of a request, as the only one of a request of its own. */
function rulesOf(request: ListRequest): (Cause & { rule: Partial<ListRequest> })[] {
  const { cataloguedOnly, category, filter, exclude, basket, seen, after, onePerGroup } = request;
  return [
    { cause: "uncatalogued", rule: { cataloguedOnly }, text: "It has no record, and only catalogued items are served" },
    { cause: "filter", rule: { category }, text: `It is not in the category ${category}` },
    { cause: "filter", rule: { filter }, text: `It does not pass the filter ${filter?.text}` },
    { cause: "excluded", rule: { exclude }, text: "The request excludes it" },
    { cause: "basket", rule: { basket, onePerGroup }, text: "It is in the basket, or an item of its group is" },
    { cause: "seen", rule: { seen }, text: "The user has seen it" },
    { cause: "cursor", rule: { after, onePerGroup }, text: "An earlier page held it, or an item of its group" },
  ];
}

/** Asks the very code that makes lists, so that the answer cannot drift from it. */
export function whyNot(recommender: Recommender, asked: ListRequest, visitor: Visitor, itemId: string): WhyNot {
  const { index, catalogue } = recommender.learner.space;
  const key = keyOf(itemId);
  const item = index.find(key);
  const listing = catalogue.listing(item);
  const barred = (...causes: Cause[]): WhyNot => ({ itemId, listed: false, causes });
  if (!listing) return barred({ cause: "unknown", text: "No record and no event has named it" });
  if (listing.deleted) return barred({ cause: "deleted", text: "It was deleted, and has not been PUT since" });
  if (!catalogue.servable[item]) return barred({ cause: "unavailable", text: "Its record says available: false" });

  const request = { ...asked, explore: 0, explain: false };
  const broken = rulesOf(request).filter(
    ({ rule }) => !recommender.admits({ ...PLAIN_REQUEST, seen: "include", ...rule }, visitor, item),
  );
  if (broken.length > 0) return barred(...broken.map(({ cause, text }) => ({ cause, text })));

  const groupId = request.onePerGroup === false ? undefined : listing.record?.groupId;
  const find = (n: number): { position?: number; rival?: string } => {
    const list = recommender.recommend({ ...request, n }, visitor, () => 0);
    const place = list.findIndex((one) => one.key === key || (groupId != null && one.record?.groupId === groupId));
    if (place < 0) return {};
    return list[place].key === key
      ? { position: itemsServed(request.after) + place + 1 }
      : { rival: list[place].itemId };
  };
  const here = find(request.n);
  if (here.position) return { itemId, listed: true, position: here.position, causes: [] };

  const { position, rival } = here.rival === undefined ? find(LIMITS.listLength) : here;
  const causes: Cause[] = [];
  const ignored = request.sinkIgnored === false || !visitor.head ? [] : visitor.head.ignored;
  const shown = ignored.find(({ itemKey }) => itemKey === key);
  if (shown) causes.push({ cause: "ignored", text: `It was shown ${shown.times} times with no response, so it sinks` });
  if (rival !== undefined) causes.push({ cause: "group", text: `${rival} takes the place of its group, ${groupId}` });
  else {
    const where = position ? `at position ${position}` : "absent";
    causes.push({ cause: "outranked", text: `Others rank higher: it is ${where} in a list of ${LIMITS.listLength}` });
  }
  return { itemId, listed: false, position, causes };
}
