import type { Reason } from "@eddy/contracts";
import type { Grounds, ItemSpace } from "@eddy/models";
import type { Past } from "../past.ts";
import type { Choice } from "./choices.ts";
import type { ListRequest } from "./list-request.ts";

const LISTED_ITEMS = 3;

/** What follows "Because you". The config may add types, of which only their weight is known. */
const DEEDS = new Map<string | undefined, (name: string) => string>([
  ["view", (name) => `viewed ${name}`],
  ["click", (name) => `clicked on ${name}`],
  ["cart", (name) => `put ${name} in your cart`],
  ["purchase", (name) => `bought ${name}`],
  ["like", (name) => `liked ${name}`],
  ["rating", (name) => `rated ${name}`],
]);

const SENTENCES: Record<Reason["kind"], string> = {
  history: "Based on what you have chosen",
  content: "Like what you have chosen",
  peers: "Chosen by people with tastes like yours",
  profile: "Liked by people with a profile like yours",
  popular: "Popular with other customers",
  trending: "Popular right now",
  model: "Recommended for you",
  explore: "Something new to try",
  pin: "Featured",
  candidate: "One of the given items, of which nothing is known",
};

export function plainReason(kind: Reason["kind"]): Reason {
  return { kind, text: SENTENCES[kind] };
}

/** Puts what chose each item into words. */
export class Reasons {
  constructor(
    private readonly space: ItemSpace,
    private readonly request: ListRequest,
    private readonly past: Past | undefined,
  ) {}

  of({ source, grounds, boosts }: Choice): Reason {
    const kind = (["explore", "pin", "popular", "trending"] as const).find((name) => name === source) ?? "model";
    const given = grounds?.();
    const reason = given ? this.#fromGrounds(given) : plainReason(kind);
    if (!boosts) return reason;
    const raised = boosts.reduce((product, { factor }) => product * factor, 1) > 1;
    return {
      ...reason,
      text: raised ? `${SENTENCES.pin}. ${reason.text}` : reason.text,
      boosts: boosts.map(({ filter, factor }) => ({ filter: filter.text, factor })),
    };
  }

  #fromGrounds({ kind, contacts, sources }: Grounds): Reason {
    const { catalogue, index } = this.space;
    const forBasket = this.request.basket.length > 0;
    // A deleted item is named nowhere.
    const named = contacts.filter(({ item }) => catalogue.listing(item)?.deleted === false).slice(0, LISTED_ITEMS);
    const items = named.map(({ item, share }) => ({
      itemId: catalogue.listing(item)?.id as string,
      share,
      type: forBasket ? undefined : this.past?.types.get(index.keys[item]),
    }));
    const reason = { ...plainReason(kind), items, sources };
    if (named.length === 0 || (kind !== "history" && kind !== "content")) return reason;
    const name = catalogue.listing(named[0].item)?.record?.title || items[0].itemId;
    if (forBasket) return { ...reason, text: `${kind === "content" ? "Similar to" : "Often chosen with"} ${name}` };
    return { ...reason, text: `Because you ${DEEDS.get(items[0].type)?.(name) ?? `came across ${name}`}` };
  }
}
