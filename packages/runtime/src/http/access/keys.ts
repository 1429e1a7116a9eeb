import { hash } from "node:crypto";
import { RateLimit } from "./rate-limit.ts";

export type Scope = "read" | "write" | "admin";

export interface ApiKey {
  key: string;
  scope: Scope;
  /** No limit by default. */
  requestsPerMinute?: number;
}

/** All that one key may do. The config may list a key once for each scope. */
export interface Grant {
  scopes: Set<Scope>;
  limit?: RateLimit;
}

export function grantsOf(keys: readonly ApiKey[]): Map<string, Grant> {
  const grants = new Map<string, Grant>();
  for (const { key, scope, requestsPerMinute } of keys) {
    const grant = grants.get(key) ?? { scopes: new Set() };
    for (const held of scope === "admin" ? (["read", "write", "admin"] as const) : [scope]) grant.scopes.add(held);
    if (requestsPerMinute) grant.limit = new RateLimit("this key", requestsPerMinute);
    grants.set(key, grant);
  }
  return grants;
}

/** Looks keys up by digest, so that the time taken says nothing of how near a guess was. */
export function keyFinder(grants: ReadonlyMap<string, Grant>): (key: string) => Grant | undefined {
  const byDigest = new Map([...grants].map(([key, grant]) => [hash("sha256", key), grant]));
  return (key) => byDigest.get(hash("sha256", key));
}
