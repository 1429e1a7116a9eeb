import { Head } from "../user/head.ts";
import { HISTORY_PAGE, pageFields, SPAN_BLOCK, SPANS } from "../user/layout.ts";
import { historyPages, pageReader, readPages } from "../user/pages.ts";
import { readLatest } from "../user/spans.ts";
import type { Interaction } from "../wire/interaction.ts";
import type { FoundUser } from "./find-user.ts";

/** The last event given. */
export type HistoryCursor = Pick<Interaction, "time" | "identity">;

const MOST_PAGES_PER_READ = 256;

export function newestFirst(a: HistoryCursor, b: HistoryCursor): number {
  return b.time - a.time || b.identity - a.identity;
}

/** The pages that may hold events up to `limit`, with the latest such time of each, the latest first. */
async function pagesUpTo(
  { read }: FoundUser,
  head: { serial: number; events: number },
  limit: number,
): Promise<{ page: number; latest: number }[]> {
  const blocks = Math.floor(head.events / (SPAN_BLOCK * HISTORY_PAGE));
  const pages: { page: number; latest: number }[] = [];
  (await read(SPANS, pageFields(head.serial, 0, blocks))).forEach((block, k) => {
    for (let page = k * SPAN_BLOCK, input = pageReader(block); input.more; page++) {
      const latest = readLatest(input, limit);
      if (latest > Number.NEGATIVE_INFINITY) pages.push({ page, latest });
    }
  });
  for (let page = blocks * SPAN_BLOCK; page < historyPages(head); page++) pages.push({ page, latest: limit });
  return pages.sort((a, b) => b.latest - a.latest);
}

/** Up to `count` events, newest first. Of a long history it reads the spans, and the pages that they point to. */
export async function readHistory(
  user: FoundUser,
  count: number,
  after?: HistoryCursor,
): Promise<{ interactions: Interaction[]; cursor: HistoryCursor | undefined }> {
  if (!user.head) return { interactions: [], cursor: undefined };
  const head = new Head(user.head);
  const unread = await pagesUpTo(user, head, after?.time ?? Number.MAX_VALUE);
  /** One more than is asked for, which tells that there is another page. */
  let found: Interaction[] = [];
  let step = Math.ceil(count / HISTORY_PAGE) + 1;
  while (unread.length > 0 && !(found.length > count && unread[0].latest < found[count].time)) {
    const pages = unread.splice(0, step).map(({ page }) => page);
    const stored = await readPages(user.read, head, pages);
    found.push(...stored.filter((interaction) => !after || newestFirst(interaction, after) > 0));
    found = found.sort(newestFirst).slice(0, count + 1);
    step = Math.min(2 * step, MOST_PAGES_PER_READ);
  }
  return { interactions: found.slice(0, count), cursor: found.length > count ? found[count - 1] : undefined };
}
