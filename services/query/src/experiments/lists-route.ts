import { Readable } from "node:stream";
import { type ServedList, servedListSchema, timestampSchema, timestampText } from "@eddy/contracts";
import { readDeletions, userShardName, userShardOf } from "@eddy/engine";
import { readerOf, responseOfType, type ServiceContext, scan } from "@eddy/runtime";
import { z } from "zod";
import { unavailable } from "../view.ts";

const JSON_LINES = "application/x-ndjson";

export function addListLogRoute({ server, log, store, shards, topics }: ServiceContext): void {
  /** The log cannot drop a deleted user's lines, so they are left out here. */
  async function standing(lines: string[]): Promise<string[]> {
    const lists = lines.map((line): ServedList => JSON.parse(line));
    const byShard = Array.from({ length: shards }, (): string[] => []);
    for (const { userId } of lists) if (userId !== undefined) byShard[userShardOf(userId, shards)].push(userId);
    const found = await Promise.all(
      byShard.map((ids, shard) => readDeletions(readerOf(store, userShardName(shard)), ids)),
    );
    const deletions = new Map<string | undefined, number>(found.flat());
    return lines.filter((_, k) => lists[k].timestamp > (deletions.get(lists[k].userId) ?? 0));
  }

  async function* lines(from: number, to: number): AsyncGenerator<string> {
    for await (const { value } of scan(log, topics.lists, 0, from, to)) {
      const kept = await standing(String(value).split("\n"));
      if (kept.length > 0) yield `${kept.join("\n")}\n`;
    }
  }

  const querystring = z.strictObject({
    since: timestampText
      .pipe(timestampSchema as z.ZodType<number, string>)
      .optional()
      .describe("The default is the oldest list"),
  });
  const response = { 200: responseOfType(JSON_LINES, "One such list on each line", servedListSchema) };
  server.get(
    "/v1/lists",
    { config: { scope: "admin" }, schema: { summary: "The served lists, as JSON Lines", querystring, response } },
    async ({ query: { since = 0 } }, reply) => {
      const bounds = Promise.all([log.offsetsAt(topics.lists, since), log.ends(topics.lists)]);
      const [[from], [to]] = await bounds.catch(unavailable);
      return reply.type(JSON_LINES).send(Readable.from(lines(from, to), { objectMode: false }));
    },
  );
}
