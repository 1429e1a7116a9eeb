import type { User } from "@eddy/contracts";
import { traitsOf } from "@eddy/models";
import type { Attribution } from "../experiments/attribution.ts";
import type { RebuildProgress } from "../rebuild/orders.ts";
import type { Shadows } from "../rebuild/shadows.ts";
import type { Command, Drain } from "../wire/commands.ts";
import type { DeltaPacker } from "../wire/deltas.ts";
import { reweigh } from "../wire/interaction.ts";
import type { Relay } from "../wire/relay.ts";
import type { Directory } from "./directory.ts";
import type { Draft } from "./draft.ts";
import {
  HEADS,
  HISTORY,
  HISTORY_PAGE,
  IDENTITIES,
  identityField,
  LINKS,
  PROFILES,
  pageField,
  pageFields,
  SEEN,
  SEEN_PAGE,
  SNAPSHOT_EVENTS,
  SNAPSHOTS,
  SPAN_BLOCK,
  SPANS,
} from "./layout.ts";
import { fullPages, historyPages, readHistoryPage } from "./pages.ts";
import type { Counts } from "./progress.ts";
import { StoredUser } from "./stored-user.ts";

/** The pages of history that one command removes or moves. */
const DRAIN_PAGES = 8 * SPAN_BLOCK;

/** What the parts of a user shard share. */
export interface Desk {
  counts: Counts;
  draft: Draft;
  attribution: Attribution;
  directory: Directory;
  deltas: DeltaPacker;
  relay: Relay;
  rebuild: RebuildProgress;
  shadows: Shadows;
}

/** Makes users and removes them. */
export class Roster {
  /** By id: those whom the current batch is about. */
  users = new Map<string, StoredUser>();

  constructor(private readonly desk: Desk) {}

  /** Notes a write, which makes a user of an id that is none. */
  touch(user: StoredUser, arrival: number): void {
    user.touch(arrival);
    if (user.serial > 0) return;
    const { counts, directory, rebuild } = this.desk;
    user.serial = ++counts.serials;
    // The next generation must not hear of the present while it is still learning the past.
    user.generation = rebuild.generation - Number(rebuild.phase === "replaying");
    counts.users++;
    directory.enter(user);
  }

  setProfile(user: StoredUser, profile: User, arrival: number): void {
    this.touch(user, arrival);
    this.desk.draft.setJson(PROFILES, user.userId, profile);
    user.hasProfile = true;
    user.traits = traitsOf(profile);
  }

  /** Removes all that the id holds but its tombstone, and gives what is left. The history goes to `into`, if given. */
  async remove(user: StoredUser, cause: Command, into?: string): Promise<StoredUser> {
    const { counts, draft, directory, deltas, relay, attribution, rebuild, shadows } = this.desk;
    const { userId, serial, generation, state } = user;
    user.save(draft);
    draft.remove(HEADS, [userId]);
    if (into === undefined) attribution.forget(userId);
    // Enrolments go ahead of the history, which they have counted already.
    else
      for (const enrolment of attribution.release(userId))
        relay.send({ kind: "enrol", userId: into, enrolment }, cause);
    if (serial > 0) {
      counts.users--;
      directory.leave(user);
      for (const contact of state.seen) deltas.forget(userId, state.contacts.itemKey(contact));
      const shadow = generation < rebuild.generation ? await shadows.release(user) : undefined;
      for (const itemKey of shadow?.seenKeys() ?? []) if (!state.hasSeen(itemKey)) deltas.forget(userId, itemKey);
      draft.remove(PROFILES, [userId]);
      for (const table of [LINKS, SNAPSHOTS]) draft.remove(table, [String(serial)]);
      draft.remove(SEEN, pageFields(serial, 0, Math.floor(state.seen.length / SEEN_PAGE)));
      // A later command may drain it, when the head is gone.
      if (user.events % HISTORY_PAGE) draft.set(HISTORY, pageField(serial, fullPages(user)), user.openPage);
      const [pages, relearned] = [historyPages(user), shadow?.place ?? 0];
      await this.drain({ kind: "drain", serial, from: 0, pages, into, generation, relearned }, cause);
    }
    const blank = new StoredUser(userId);
    blank.tombstone = user.tombstone;
    this.users.set(userId, blank);
    return blank;
  }

  /** Takes one step, and leaves the rest to a later command. So a long history holds up no other user. */
  async drain(order: Drain, cause: Command): Promise<void> {
    const { draft, relay, rebuild } = this.desk;
    const { serial, from, pages, into, generation, relearned } = order;
    const to = Math.min(pages, from + DRAIN_PAGES);
    const fields = pageFields(serial, from, to);
    const marked = pages * HISTORY_PAGE >= SNAPSHOT_EVENTS;
    const history = marked || into !== undefined ? (await draft.read(HISTORY, fields)).flatMap(readHistoryPage) : [];
    for (const [k, stored] of history.entries()) {
      if (marked) draft.set(IDENTITIES, identityField(serial, stored.identity), undefined);
      if (into === undefined) continue;
      const ahead = from * HISTORY_PAGE + k < relearned;
      const interaction = ahead ? reweigh(stored, rebuild.weights) : stored;
      interaction.generation = Math.max(stored.generation, generation + Number(ahead));
      relay.send({ kind: "moved", userId: into, interaction }, cause);
    }
    draft.remove(HISTORY, fields);
    draft.remove(SPANS, pageFields(serial, from / SPAN_BLOCK, Math.floor(to / SPAN_BLOCK)));
    if (to < pages) relay.send({ kind: "drain", serial, from: to, pages, into, generation, relearned }, cause);
  }
}
