import { Readable } from "node:stream";
import { timestampSchema } from "@eddy/contracts";
import { type ServiceContext, scan } from "@eddy/runtime";
import { z } from "zod";
import { unavailable } from "../view.ts";

export function addListLogRoute({ server, log, topics }: ServiceContext): void {
  async function* lines(from: number, to: number): AsyncGenerator<string> {
    for await (const { value } of scan(log, topics.lists, 0, from, to)) yield `${value}\n`;
  }

  const querystring = z.strictObject({ since: timestampSchema.optional() });
  server.get(
    "/v1/lists",
    { config: { scope: "admin" }, schema: { summary: "The served lists, as JSON Lines", querystring } },
    async ({ query: { since = 0 } }, reply) => {
      const bounds = Promise.all([log.offsetsAt(topics.lists, since), log.ends(topics.lists)]);
      const [[from], [to]] = await bounds.catch(unavailable);
      return reply.type("application/x-ndjson").send(Readable.from(lines(from, to), { objectMode: false }));
    },
  );
}
