import { type Circle, type Model, NO_ITEM, type Portrait, type Stance } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { Contact } from "../user/contact.ts";
import {
  HEADS,
  HISTORY,
  historyPages,
  PROFILES,
  pageFields,
  readHistoryPage,
  readProfileTraits,
} from "../user/layout.ts";

/** How many of the latest pages of history portray a user, and each of their peers. */
const USER_PAGES = 32;
const PEER_PAGES = 8;

/** Gives the way to read the shard that holds a user. */
export type ReaderOf = (userId: string) => ReadFields;

/** Leaves out items that the replica does not know yet. An unknown user has no stances. */
export async function readPortrait(
  learner: Learner,
  read: ReadFields,
  userId: string,
  most: number = USER_PAGES,
): Promise<Portrait> {
  const [head] = await read(HEADS, [userId]);
  const end = historyPages(head);
  const pages = end > 0 ? await read(HISTORY, pageFields(userId, Math.max(0, end - most), end)) : [];
  const stances: Stance[] = [];
  for (const { itemKey, rating, strength, seen } of contactsOf(pages)) {
    const item = learner.space.index.find(itemKey);
    if (item === NO_ITEM || !seen) continue;
    stances.push({ item, rating, affinity: Number.isNaN(rating) ? strength : learner.popular.affinityOf(rating) });
  }
  return { userId, stances };
}

export async function readCircle(learner: Learner, readerOf: ReaderOf, userId: string, model: Model): Promise<Circle> {
  const user = await readPortrait(learner, readerOf(userId), userId);
  const [profile] = model.readsTraits ? await readerOf(userId)(PROFILES, [userId]) : [];
  const peers = (model.peers?.(user) ?? []).map((peer) => readPortrait(learner, readerOf(peer), peer, PEER_PAGES));
  return { user, peers: await Promise.all(peers), traits: readProfileTraits(profile) };
}

/** The newest first. Times are taken as `UserState` takes them. */
function contactsOf(pages: readonly (Buffer | undefined)[]): Contact[] {
  const contacts = new Map<number, Contact>();
  let latest = 0;
  for (const page of pages) {
    for (const interaction of readHistoryPage(page).interactions) {
      const { itemKey, strength, type, ahead, time } = interaction;
      if (strength === 0 && type !== "refund") continue;
      const contact = contacts.get(itemKey) ?? new Contact(itemKey);
      contacts.set(itemKey, contact);
      contact.add(interaction, ahead ? latest : time);
      latest = Math.max(latest, contact.time);
    }
  }
  return [...contacts.values()].reverse().sort((a, b) => b.time - a.time);
}
