import { ByteWriter, type Trait } from "@eddy/models";
import FlatQueue from "flatqueue";
import { levelOf, rollOfLevel } from "../user/directory.ts";
import { readOwnHead } from "../user/head.ts";
import {
  HEADS,
  HISTORY,
  HISTORY_PAGE,
  PROFILES,
  pageFields,
  readProfileTraits,
  SNAPSHOT_EVENTS,
  SPAN_BLOCK,
} from "../user/layout.ts";
import { type Chronicle, fullPages, readHistoryPage } from "../user/pages.ts";
import type { Desk, Roster } from "../user/roster.ts";
import type { StoredUser } from "../user/stored-user.ts";
import type { CommandOf } from "../wire/commands.ts";
import { onlyFor } from "../wire/deltas.ts";
import { type Interaction, reweigh, writeInteraction } from "../wire/interaction.ts";
import { DAWN, type Replay } from "./orders.ts";
import type { Shadow } from "./shadows.ts";

/** The most events that one step of the replay may have to load. */
const LOADED_EVENTS = 16 * SNAPSHOT_EVENTS;
/** Loading a user replays no more than their last so many pages, so earlier ones may change with no effect. */
const LIVE_PAGES = SNAPSHOT_EVENTS / HISTORY_PAGE + 2 * SPAN_BLOCK;

interface Pupil {
  userId: string;
  traits: readonly Trait[];
  history: Chronicle;
  shadow: Shadow;
}

const out = new ByteWriter();

/** One user shard's part in a rebuild. What it sends depends on the log alone, as with live events. */
export class Relearner {
  constructor(
    private readonly desk: Desk,
    private readonly roster: Roster,
    private readonly shards: number,
  ) {}

  async obey(command: CommandOf<"rebuild">): Promise<void> {
    const { rebuild, deltas } = this.desk;
    const { generation } = command;
    if (command.step === "begin") return this.#begin(command);
    if (generation !== rebuild.generation) return;
    if (command.step === "replay" && rebuild.phase === "replaying") await this.#replay(command);
    if (command.step === "close" && rebuild.phase === "replaying") rebuild.phase = "renewing";
    if (command.step === "finish" && rebuild.phase === "renewing") {
      rebuild.phase = "finished";
      deltas.milestone({ generation, finished: true });
    }
  }

  /** Relearns the rest of the user's history, and puts the new weights into all that is stored. A long one takes several calls. */
  async renew(user: StoredUser, generation: number): Promise<void> {
    const { rebuild, draft, shadows, directory } = this.desk;
    if (generation !== rebuild.generation || user.serial === 0 || user.generation === generation) return;
    await user.flush(draft);
    const { userId, traits, events } = user;
    const shadow = await shadows.open(user);
    await this.#teach([{ userId, traits, history: user, shadow }], Number.POSITIVE_INFINITY, SNAPSHOT_EVENTS);
    const pages = fullPages(user);
    const early = Math.min(pages - shadow.rewritten - LIVE_PAGES, LIVE_PAGES);
    if (early > 0) await this.#rewrite(shadow, shadow.rewritten + early);
    if (shadow.place < events || pages - shadow.rewritten > LIVE_PAGES) return shadows.save(shadow);

    await this.#rewrite(shadow, pages);
    for (let level = levelOf(user.state.seen.length); level < levelOf(shadow.state.seen.length);) {
      directory.enrol(rollOfLevel(++level), user);
    }
    user.renew(draft, generation, shadow.state, this.#reweigh(user.openPage) ?? user.openPage);
    await shadows.release(user, shadow);
  }

  /** One shard hears of a rebuild first and tells the others, so all take the same weights if two are asked for at once. */
  #begin(command: Extract<CommandOf<"rebuild">, { step: "begin" }>): void {
    const { rebuild, deltas, relay } = this.desk;
    const { generation, weights, arrival, route } = command;
    if (!route) {
      for (let shard = 0; shard < this.shards; shard++) {
        relay.send({ kind: "rebuild", shard, generation, step: "begin", weights }, command);
      }
      return;
    }
    if (generation > rebuild.generation && rebuild.phase === "finished") {
      Object.assign(rebuild, { generation, weights, phase: "replaying", horizon: arrival, reached: DAWN, events: 0 });
    }
    // Asking again repeats a milestone that the log may have lost.
    if (generation === rebuild.generation) deltas.milestone({ generation, finished: rebuild.phase === "finished" });
  }

  async #replay({ users, until, most }: Replay): Promise<void> {
    const { rebuild, draft, shadows } = this.desk;
    const userIds = users.map(([userId]) => userId);
    for (const userId of userIds) await this.roster.users.get(userId)?.flush(draft);
    const [heads, profiles] = await Promise.all([draft.read(HEADS, userIds), draft.read(PROFILES, userIds)]);
    const opening: Promise<Pupil>[] = [];
    let end = until;
    let loaded = 0;
    for (const [k, [userId, time]] of users.entries()) {
      const head = readOwnHead(heads[k]);
      if (!head) continue;
      loaded += Math.min(head.events, SNAPSHOT_EVENTS);
      if (loaded > LOADED_EVENTS) {
        end = time;
        break;
      }
      const traits = readProfileTraits(profiles[k]);
      opening.push(shadows.open(head).then((shadow) => ({ userId, traits, history: head, shadow })));
    }
    const pupils = await Promise.all(opening);
    rebuild.reached = await this.#teach(pupils, end, most);
    for (const { shadow } of pupils) shadows.save(shadow);
  }

  /** Merges the histories by time, each in its own order. Gives the time that it has come to. */
  async #teach(pupils: readonly Pupil[], until: number, most: number): Promise<number> {
    const { rebuild, deltas, shadows } = this.desk;
    const only = onlyFor(rebuild.generation);
    const queue = new FlatQueue<Pupil>();
    const line = (pupil: Pupil): void => {
      const { time } = pupil.shadow;
      if (time !== undefined && time <= until) queue.push(pupil, time);
    };
    for (const pupil of pupils) line(pupil);
    for (let left = most; left > 0 && queue.length > 0; left--) {
      const pupil = queue.pop() as Pupil;
      const { userId, traits, shadow } = pupil;
      const { state, waiting } = shadow;
      const interaction = waiting.pop() as Interaction;
      const effect = state.apply(interaction);
      shadow.place++;
      rebuild.events++;
      // A merge may have brought the event here after it was relearned under another id.
      if (interaction.generation < rebuild.generation)
        deltas.event({ userId, traits, state }, interaction, effect, only);
      else deltas.remember(userId, interaction.itemKey, effect, only);
      if (waiting.length === 0) await shadows.refill(shadow, pupil.history);
      line(pupil);
    }
    return queue.peekValue() ?? until;
  }

  /** Gives the full pages up to `end` their new strengths. */
  async #rewrite(shadow: Shadow, end: number): Promise<void> {
    const { draft } = this.desk;
    const fields = pageFields(shadow.serial, shadow.rewritten, end);
    shadow.rewritten = end;
    for (const [k, page] of (await draft.read(HISTORY, fields)).entries()) {
      const reweighed = this.#reweigh(page);
      if (reweighed) draft.set(HISTORY, fields[k], reweighed);
    }
  }

  /** Undefined if no strength changes. */
  #reweigh(page: Buffer | undefined): Buffer | undefined {
    const stored = readHistoryPage(page);
    const reweighed = stored.map((interaction) => reweigh(interaction, this.desk.rebuild.weights));
    if (reweighed.every((interaction, at) => interaction === stored[at])) return undefined;
    for (const interaction of reweighed) writeInteraction(out, interaction);
    return out.take();
  }
}
