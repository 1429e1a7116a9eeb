import { AVERAGE_AFFINITY, type Exercise, ItemSet, NO_ITEM } from "@eddy/models";
import type { Learner } from "../learner.ts";
import { SESSION_MS } from "../wire/contacts.ts";
import type { DeltaPacker } from "../wire/deltas.ts";
import type { Interaction } from "../wire/interaction.ts";
import { Head } from "./head.ts";
import type { StoredUser } from "./stored-user.ts";

/** A user who has met more items is mostly a crawler, and finding unseen candidates for one can take a hundred times as long. */
export const MOST_SEEN = 4096;

/** A lesson costs as much as a request. So quiet traffic is studied whole, and a bulk load or a pressed process thinly. */
export function lessonsWanted(commands: number, pressed: boolean = false): number {
  return Math.min(commands, (pressed ? 0 : 4) + commands / 64);
}

/** The items that the user of an exercise has met. */
class Seen extends ItemSet {}

/** Lets models study a sample of events before they are applied, while the answer is still unknown to every table. */
export class Tutor {
  #share = 0;
  #credit = 0;
  /** The shop's clock as of this event. The replica's own is behind during a bulk load. */
  #now = 0;

  constructor(
    /** A rebuild replaces the learner. */
    private readonly process: { readonly learner: Learner },
    private readonly deltas: DeltaPacker,
  ) {}

  /** Sets the share of the coming events to study. Up to one lesson carries over, so that small batches add up to some. */
  plan(share: number): void {
    this.#share = share;
    this.#credit = share > 0 ? Math.min(this.#credit, 1) : 0;
  }

  consider(user: StoredUser, interaction: Interaction): void {
    if (Number.isNaN(interaction.moment)) return;
    this.#credit += this.#share;
    const affordable = this.#credit >= 1 && user.state.seen.length <= MOST_SEEN;
    if (affordable && this.#isGoodDiscovery(user, interaction)) this.#study(user, interaction);
    this.#now = Math.max(this.#now, interaction.moment);
  }

  #isGoodDiscovery({ state }: StoredUser, { type, value, strength, itemKey, moment }: Interaction): boolean {
    if (strength <= 0 || moment < state.contacts.latest - SESSION_MS || state.hasSeen(itemKey)) return false;
    // A rating teaches the ranker what to show only if it is at least the shop's average.
    return type !== "rating" || this.process.learner.popular.affinityOf(value as number) >= AVERAGE_AFFINITY;
  }

  #study(user: StoredUser, { itemKey }: Interaction): void {
    const { learner } = this.process;
    const { space, models } = learner;
    const chosen = space.index.find(itemKey);
    if (chosen === NO_ITEM) return;
    this.#credit--;
    const taste = learner.tasteOf(new Head(user.head()), this.#now);
    const seen = space.use(Seen);
    const { contacts } = user.state;
    seen.clear();
    for (const contact of user.state.seen) seen.add(space.index.find(contacts.itemKey(contact)));
    const allowed = (item: number): boolean => space.catalogue.servable[item] === 1 && !seen.has(item);
    const exercise: Exercise = { taste, traits: user.traits, allowed, chosen, nominees: new Map() };
    for (const [name, model] of models) {
      const lesson = model.study?.(exercise);
      if (lesson) this.deltas.lesson(name, lesson);
    }
  }
}
