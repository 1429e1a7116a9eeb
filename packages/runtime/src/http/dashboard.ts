import { hash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { HttpProblem } from "./problem.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Nothing inline and nothing from elsewhere. With no Trusted Types policy allowed, no text can become markup. */
const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["base-uri", "form-action", "frame-ancestors", "trusted-types"].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

type Files = Map<string, { body: Buffer; etag: string }>;

/** The build puts the folder beside the bundle. */
async function loadFiles(): Promise<Files> {
  const folder = new URL("dashboard/", import.meta.url);
  const files: Files = new Map();
  for (const name of await readdir(folder)) {
    const body = await readFile(new URL(name, folder));
    files.set(name, { body, etag: `"${hash("sha256", body, "base64url")}"` });
  }
  return files;
}

/** The files hold no data, so they need no key: a browser must have the page before it can ask for one. */
export function addDashboard(server: FastifyInstance): void {
  let files: Files | undefined;
  async function send(name: string, { headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    files ??= await loadFiles();
    const file = files.get(name);
    if (!file) throw new HttpProblem(404, "the dashboard has no such file");
    reply.headers({ ...HEADERS, etag: file.etag }).type(TYPES[extname(name)] ?? "text/plain; charset=utf-8");
    return headers["if-none-match"] === file.etag ? reply.code(304).send() : reply.send(file.body);
  }
  // Mail programs and proxies add parameters of their own to links.
  const options = { config: { scope: "public" }, schema: { hide: true, querystring: z.looseObject({}) } } as const;
  server.get("/", options, (request, reply) => send("index.html", request, reply));
  server.get<{ Params: { name: string } }>("/dashboard/:name", options, (request, reply) =>
    send(request.params.name, request, reply),
  );
}
