import { readFile } from "node:fs/promises";
import type { FastifyInstance } from "fastify";
import { responseOfType } from "./openapi.ts";

/** Serves the client to pages. The build puts it beside the bundle. */
export function addClientScript(server: FastifyInstance): void {
  let script: Buffer | undefined;
  const schema = {
    summary: "The client for browsers",
    response: { 200: responseOfType("text/javascript", "An ES module") },
  };
  server.get("/client.js", { config: { scope: "public" }, schema }, async (_, reply) => {
    script ??= await readFile(new URL("client/index.js", import.meta.url));
    reply.type("text/javascript; charset=utf-8").header("cache-control", "public, max-age=3600");
    return script;
  });
}
