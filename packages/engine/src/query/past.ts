import { DAY_MS, type SeenRule } from "@eddy/contracts";
import type { ReadFields } from "../storage.ts";
import type { Head } from "../user/head.ts";
import { HISTORY_PAGE } from "../user/layout.ts";
import { readLatestEvents } from "../user/pages.ts";
import { Contacts } from "../user/state/contacts.ts";
import type { Interaction } from "../wire/interaction.ts";

/** How many of the latest pages of history are read for rules, and for reasons alone. */
const RULE_PAGES = 8192 / HISTORY_PAGE;
const REASON_PAGES = 2048 / HISTORY_PAGE;

/** What a head does not tell of a user, by item key. */
export interface Past {
  /** What the rules count as seen. A dislike always counts. */
  seen: ReadonlySet<number>;
  /** The type of the event that says the most about each item. */
  types: ReadonlyMap<number, string>;
}

/** The oldest first. A refund drops out, and takes the item's latest purchase with it. */
function standing(interactions: Interaction[]): Interaction[] {
  const refunds = new Map<number, number>();
  const isRefund = ({ type }: Interaction): number => Number(type === "refund");
  const newestFirst = interactions.reverse().sort((a, b) => b.time - a.time || isRefund(b) - isRefund(a));
  return newestFirst
    .filter(({ type, itemKey }) => {
      const owed = refunds.get(itemKey) ?? 0;
      if (type !== "refund" && (type !== "purchase" || owed === 0)) return true;
      refunds.set(itemKey, type === "refund" ? owed + 1 : owed - 1);
      return false;
    })
    .reverse();
}

export async function readPast(
  read: ReadFields,
  head: Head | undefined,
  rules: readonly SeenRule[],
  now: number,
): Promise<Past> {
  const interactions = head
    ? await readLatestEvents(read, head, rules.length > 0 ? RULE_PAGES : REASON_PAGES, false)
    : [];

  const seen = new Set<number>();
  const strongest = new Map<number, Interaction>();
  const contacts = new Contacts();
  for (const interaction of standing(interactions)) {
    const { itemKey, type, strength, time } = interaction;
    const counts = ({ types, days = Number.POSITIVE_INFINITY }: SeenRule): boolean =>
      now - time <= days * DAY_MS && (types ? types.includes(type) : strength !== 0);
    if (rules.some(counts)) seen.add(itemKey);
    if (strength > 0 && strength >= (strongest.get(itemKey)?.strength ?? 0)) strongest.set(itemKey, interaction);
    contacts.add(contacts.open(interaction), interaction);
  }
  for (let contact = 0; contact < contacts.length; contact++) {
    if (contacts.strength(contact) >= 0) continue;
    seen.add(contacts.itemKey(contact));
    strongest.delete(contacts.itemKey(contact));
  }
  return { seen, types: new Map(Array.from(strongest, ([itemKey, { type }]) => [itemKey, type])) };
}
