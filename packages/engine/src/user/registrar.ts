import { fitsRecordLimit, LIMITS, type User } from "@eddy/contracts";
import { keyOf } from "@eddy/models";
import { merge } from "../merge.ts";
import type { Command, CommandOf, Order } from "../wire/commands.ts";
import { bury } from "./graves.ts";
import { type Alias, aliasBytes } from "./head.ts";
import { HEADS, HISTORY_PAGE, LINKS, type Link, PROFILES } from "./layout.ts";
import { readLatestEvents } from "./pages.ts";
import type { Desk, Roster } from "./roster.ts";
import type { StoredUser } from "./stored-user.ts";
import { predates, REMEMBERED, type Tombstone, tombstoneFor } from "./tombstone.ts";

/** The commands that follow an alias. */
type Followed = CommandOf<"event" | "moved" | "user" | "adopt" | "disown" | "enrol">;

/**
 * Merges, deletes and expires. What happens to an id is settled by its own shard alone, in order with its events. Other
 * shards hear of it through the relay.
 */
export class Registrar {
  constructor(
    private readonly desk: Desk,
    private readonly roster: Roster,
  ) {}

  /** True if the command is for this very id. If not, it has been dropped for a tombstone or passed on for an alias. */
  admit(user: StoredUser, command: Followed): boolean {
    const { tombstone, alias, userId } = user;
    if (tombstone && this.#drop(command, tombstone)) return false;
    if (!alias) return true;
    const via = command.route?.via ?? [];
    const met = via.lastIndexOf(userId);
    // Merges that cross on their way make a ring. The first command to go round it breaks it at its least id.
    if (met >= 0 && via[met + 1] === alias.into && via.slice(met).every((other) => userId <= other)) {
      this.#setAlias(user, undefined);
      return true;
    }
    const { sequence, arrival, route, ...order } = command;
    const onward: Order =
      order.kind === "user"
        ? { ...order, user: { ...order.user, userId: alias.into } }
        : { ...order, userId: alias.into };
    this.desk.relay.send(onward, command, [...via, userId]);
    return false;
  }

  async merge(user: StoredUser, command: CommandOf<"merge">): Promise<void> {
    const { counts, draft, relay } = this.desk;
    const { from, into, arrival } = command;
    const { alias, tombstone } = user;
    if (from === into || alias?.into === into || (tombstone && arrival <= tombstone.at)) return;
    // A replayed letter, or a topic that is read again, must not give a shared computer back to an earlier user.
    if (alias && arrival < alias.at) return;
    const links = await this.#linksOf(user);
    if (links.some(([userId]) => userId === into)) return;
    const token = ++counts.serials;
    const profile = user.hasProfile ? await draft.readJson<User>(PROFILES, from) : undefined;
    // A shared computer: what has moved stays where it is, and only what follows goes to the new user.
    if (alias) relay.send({ kind: "disown", userId: alias.into, link: [from, alias.token] }, command);
    relay.send({ kind: "adopt", userId: into, links: [...links, [from, token]], profile }, command);
    this.#setAlias(await this.roster.remove(user, command, into), { into, token, at: arrival });
  }

  async adopt(user: StoredUser, command: CommandOf<"adopt">): Promise<void> {
    const { userId } = user;
    const { draft, relay } = this.desk;
    this.roster.touch(user, command.arrival);
    const adopted = command.links.filter(([other]) => other !== userId);
    const links = [...(await this.#linksOf(user)), ...adopted];
    this.#unlink(links.splice(0, Math.max(0, links.length - LIMITS.aliases)), command);
    draft.setJson(LINKS, String(user.serial), links);
    // Every alias leads straight to its user, so a read takes one hop. The last does already, unless it came by a chain.
    for (const [other, token] of command.route?.via.length ? adopted : adopted.slice(0, -1)) {
      relay.send({ kind: "point", userId: other, token, into: userId }, command);
    }
    if (!command.profile) return;
    const profile = merge(command.profile, (await draft.readJson<User>(PROFILES, userId)) ?? { userId });
    if (fitsRecordLimit(profile)) this.roster.setProfile(user, profile, command.arrival);
  }

  async disown(user: StoredUser, { link: [from, token] }: CommandOf<"disown">): Promise<void> {
    const links = (await this.#linksOf(user)).filter((link) => link[0] !== from || link[1] !== token);
    if (user.serial > 0) this.desk.draft.setJson(LINKS, String(user.serial), links);
  }

  point(user: StoredUser, { token, into, tombstone }: CommandOf<"point">): void {
    if (user.alias?.token === token) this.#setAlias(user, into === undefined ? undefined : { ...user.alias, into });
    if (tombstone) this.#bury(user, tombstone);
  }

  /** Any of a user's ids deletes the user, under all of them. */
  async forget(user: StoredUser, command: CommandOf<"forget">): Promise<void> {
    const { draft, deltas, relay } = this.desk;
    if (user.alias) relay.send({ kind: "forget", userId: user.alias.into }, command);
    user.save(draft);
    const tombstone = tombstoneFor(
      command.arrival,
      await readLatestEvents(draft.read, user, REMEMBERED / HISTORY_PAGE),
    );
    this.#unlink(await this.#linksOf(user), command, tombstone);
    this.#bury(await this.roster.remove(user, command), tombstone);
    deltas.purge();
  }

  /** Leaves no tombstone, since the point is to free memory. */
  async expire(user: StoredUser, command: CommandOf<"expire">): Promise<void> {
    if (user.serial === 0 || user.active >= command.before) return;
    this.#unlink(await this.#linksOf(user), command);
    await this.roster.remove(user, command);
  }

  #drop(command: Followed, tombstone: Tombstone): boolean {
    const old = command.arrival <= tombstone.at;
    if (command.kind === "adopt" && old) this.#unlink(command.links, command, tombstone);
    if (command.kind !== "event") return old;
    const dropped = old || predates(command.interaction, tombstone);
    if (dropped) this.desk.counts.skipped++;
    return dropped;
  }

  async #linksOf({ serial }: StoredUser): Promise<Link[]> {
    return (serial > 0 && (await this.desk.draft.readJson<Link[]>(LINKS, String(serial)))) || [];
  }

  #unlink(links: readonly Link[], cause: Command, tombstone?: Tombstone): void {
    for (const [userId, token] of links) this.desk.relay.send({ kind: "point", userId, token, tombstone }, cause);
  }

  #setAlias(user: StoredUser, alias: Alias | undefined): void {
    user.alias = alias;
    this.desk.draft.set(HEADS, user.userId, alias && aliasBytes(alias));
  }

  #bury(user: StoredUser, tombstone: Tombstone): void {
    user.tombstone = bury(this.desk, { key: keyOf(user.userId), tombstone }, user.tombstone);
  }
}
