import type { ReadFields } from "../storage.ts";
import { HEADS, HISTORY, HISTORY_PAGE, historyPages, pageFields, readHistoryPage } from "../user/layout.ts";
import type { Interaction } from "../wire/interaction.ts";

/** The last event given, and the number of stored pages that may hold older ones. */
export interface HistoryCursor {
  time: number;
  identity: number;
  pages: number;
}

type Place = Pick<Interaction, "time" | "identity">;

function newestFirst(a: Place, b: Place): number {
  return b.time - a.time || b.identity - a.identity;
}

/** Up to `count` events, newest first. It reads only as many pages as events out of order make it need. */
export async function readHistory(
  read: ReadFields,
  userId: string,
  count: number,
  after?: HistoryCursor,
): Promise<{ interactions: Interaction[]; cursor: HistoryCursor | undefined }> {
  const [head] = await read(HEADS, [userId]);
  let unread = Math.min(historyPages(head), after?.pages ?? Number.POSITIVE_INFINITY);
  let found: { interaction: Interaction; page: number }[] = [];
  /** The highest page with an event that is older than those given. */
  let highest = -1;
  for (let step = Math.ceil(count / HISTORY_PAGE) + 1; unread > 0; step = Math.min(2 * step, 256)) {
    const from = Math.max(0, unread - step);
    const pages = (await read(HISTORY, pageFields(userId, from, unread))).map(readHistoryPage);
    unread = from;
    pages.forEach(({ interactions }, k) => {
      for (const interaction of interactions) {
        if (!after || newestFirst(interaction, after) > 0) found.push({ interaction, page: from + k });
      }
    });
    found.sort((a, b) => newestFirst(a.interaction, b.interaction));
    for (const { page } of found.slice(count)) highest = Math.max(highest, page);
    found = found.slice(0, count);
    if (found.length === count && pages[0].newestBefore < found[count - 1].interaction.time) break;
  }
  const interactions = found.map(({ interaction }) => interaction);
  const pages = Math.max(highest + 1, unread);
  const last = interactions.at(-1);
  return { interactions, cursor: last && pages > 0 ? { time: last.time, identity: last.identity, pages } : undefined };
}
