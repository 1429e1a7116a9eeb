import { hash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { OperatorError } from "@eddy/contracts";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { HttpProblem } from "./problem.ts";

export type Scope = "read" | "write" | "admin";

export interface ApiKey {
  key: string;
  scope: Scope;
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** `any` takes every valid key, and `public` needs none. A route that does not say is for admins. */
    scope?: Scope | "any" | "public";
  }
}

type Check = (request: FastifyRequest) => HttpProblem | undefined;

export function addGuard(server: FastifyInstance, host: string, keys: readonly ApiKey[]): void {
  if (keys.length === 0 && !isLoopback(host)) {
    throw new OperatorError(
      `host ${host} may be reached from other machines, so it needs a key: set --key or EDDY_KEY`,
    );
  }
  const check = keys.length === 0 ? checkLocal : checkKey(keys);
  server.addHook("onRequest", (request, _reply, done) => done(check(request)));
}

function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(host) || (host.startsWith("127.") && isIPv4(host));
}

/** Any web page can make a browser call loopback: directly, or by pointing a name of its own at 127.0.0.1. */
function checkLocal({ headers: { host = "", origin } }: FastifyRequest): HttpProblem | undefined {
  if (!isLoopback(host.replace(/:\d+$/, ""))) {
    return new HttpProblem(403, "Host: must be localhost or a loopback address, unless the server is given a key");
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return new HttpProblem(403, "Origin: pages from other origins are refused, unless the server is given a key");
  }
  return undefined;
}

function checkKey(keys: readonly ApiKey[]): Check {
  // Digests have one length, so the comparison does not reveal a key's length either.
  const digestOf = (key: string): Buffer => hash("sha256", key, "buffer");
  const known = keys.map(({ key, scope }) => ({ digest: digestOf(key), scope }));

  return (request) => {
    const needed = request.is404 ? "any" : (request.routeOptions.config.scope ?? "admin");
    if (needed === "public") return undefined;
    const key = request.headers.authorization?.match(/^Bearer +(.+)$/i)?.[1];
    if (!key) return new HttpProblem(401, "Authorization: is required, as Bearer KEY");
    const given = digestOf(key);
    const held = known.filter(({ digest }) => timingSafeEqual(digest, given));
    if (held.length === 0) return new HttpProblem(401, "Authorization: the key is not known");
    if (needed === "any" || held.some(({ scope }) => scope === needed || scope === "admin")) return undefined;
    return new HttpProblem(403, `Authorization: this route needs the ${needed} scope, which the key does not have`);
  };
}
