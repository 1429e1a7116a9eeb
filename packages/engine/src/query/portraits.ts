import type { User } from "@eddy/contracts";
import { type Circle, type Model, NO_ITEM, type Portrait, type Stance } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { fromJsonBytes } from "../storage.ts";
import { Head } from "../user/head.ts";
import { HISTORY_PAGE, PROFILES, readProfileTraits } from "../user/layout.ts";
import { readLatestContacts } from "../user/pages.ts";
import { rowOf, TIME } from "../user/state/contacts.ts";
import { type FoundUser, findUser, type ReaderOf } from "./find-user.ts";

/** How many of the latest pages of history portray a user, and each of their peers. */
const USER_PAGES = 2048 / HISTORY_PAGE;
const PEER_PAGES = 512 / HISTORY_PAGE;

/** Leaves out items that the replica does not know yet. An unknown user has no stances. */
export async function readPortrait(learner: Learner, user: FoundUser, most: number = USER_PAGES): Promise<Portrait> {
  const { userId, read } = user;
  if (!user.head) return { userId, stances: [] };
  const contacts = await readLatestContacts(read, new Head(user.head), most);
  const { cells } = contacts;
  const met: number[] = [];
  // The sort is stable, so within one instant the last to arrive is first.
  for (let contact = contacts.length - 1; contact >= 0; contact--) if (contacts.seen(contact)) met.push(contact);
  const stances: Stance[] = [];
  for (const contact of met.sort((a, b) => Math.sign(cells[rowOf(b) + TIME] - cells[rowOf(a) + TIME]))) {
    const item = learner.space.index.find(contacts.itemKey(contact));
    const rating = learner.popular.tame(contacts.rating(contact));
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
  const found = await findUser(readerOf, userId);
  const user = await readPortrait(learner, found);
  const [profile] = model.readsTraits ? await found.read(PROFILES, [found.userId]) : [];
  const attributes = fromJsonBytes<User>(profile)?.attributes;
  const peers = (model.peers?.(user) ?? []).map(async (peerId) => {
    const peer = await findUser(readerOf, peerId);
    // The index may still name an id that has just been merged or deleted.
    return peer.head && peer.userId === peerId ? [await readPortrait(learner, peer, PEER_PAGES)] : [];
  });
  return { user, peers: (await Promise.all(peers)).flat(), traits: readProfileTraits(profile), attributes };
}
