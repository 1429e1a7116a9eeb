import { type Circle, type Model, NO_ITEM, type Portrait, type Stance } from "@eddy/models";
import type { Learner } from "../learner.ts";
import type { ReadFields } from "../storage.ts";
import { Contacts } from "../user/contacts.ts";
import {
  HEADS,
  HISTORY,
  HISTORY_PAGE,
  historyPages,
  PROFILES,
  pageFields,
  readHistoryPage,
  readProfileTraits,
} from "../user/layout.ts";

/** How many of the latest pages of history portray a user, and each of their peers. */
const USER_PAGES = 2048 / HISTORY_PAGE;
const PEER_PAGES = 512 / HISTORY_PAGE;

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
  const contacts = new Contacts();
  for (const page of pages) {
    for (const interaction of readHistoryPage(page).interactions) contacts.add(contacts.open(interaction), interaction);
  }
  const met = Array.from({ length: contacts.length }, (_, contact) => contact).filter((contact) =>
    contacts.seen(contact),
  );
  const stances: Stance[] = [];
  for (const contact of met.sort((a, b) => contacts.time(b) - contacts.time(a) || b - a)) {
    const item = learner.space.index.find(contacts.itemKey(contact));
    const rating = contacts.rating(contact);
    const affinity = Number.isNaN(rating) ? contacts.strength(contact) : learner.popular.affinityOf(rating);
    if (item !== NO_ITEM) stances.push({ item, rating, affinity });
  }
  return { userId, stances };
}

export async function readCircle(
  learner: Learner,
  readerOf: ReaderOf,
  userId: string,
  model: Pick<Model, "peers" | "readsTraits">,
): Promise<Circle> {
  const user = await readPortrait(learner, readerOf(userId), userId);
  const [profile] = model.readsTraits ? await readerOf(userId)(PROFILES, [userId]) : [];
  const attributes = profile && JSON.parse(profile.toString()).attributes;
  const peers = (model.peers?.(user) ?? []).map((peer) => readPortrait(learner, readerOf(peer), peer, PEER_PAGES));
  return { user, peers: await Promise.all(peers), traits: readProfileTraits(profile), attributes };
}
