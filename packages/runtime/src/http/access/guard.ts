import { DEFAULT_TOKEN_SETTINGS, OperatorError, type Token, type TokenSettings } from "@eddy/contracts";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { HttpProblem } from "../problem.ts";
import { type ApiKey, type Grant, grantsOf, keyFinder, type Scope } from "./keys.ts";
import { isLoopback, localCheck } from "./local.ts";
import { requireOwnUser } from "./own-user.ts";
import { RateLimit } from "./rate-limit.ts";
import { requireRatingsOnScale } from "./token-ratings.ts";
import { Signer, TOKEN_SHAPE, tokenVerifier } from "./tokens.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** `any` takes every valid key, and `public` needs none. A route that does not say is for admins. */
    scope?: Scope | "any" | "public";
    /**
     * Lets in a browser's token, if every `userId` in the query and the body is the token's. It is for routes that
     * name users by no other field, and whose answers say nothing of other users.
     */
    tokens?: true;
  }

  interface FastifyRequest {
    /** The one user that the caller may act as, if it came with a token. */
    tokenUser: string | undefined;
  }

  interface FastifyInstance {
    /** For a public route: whether the request came with a key, or the server has none. */
    hasKey(request: FastifyRequest): boolean;
    /** Signs a token with the key of a request. */
    issueToken(request: FastifyRequest, userId: string): Promise<Token>;
  }
}

export interface Access {
  /** Where the server will listen. Anything but loopback needs keys. */
  host: string;
  keys: readonly ApiKey[];
  /** A token is good in one namespace only. */
  namespace: string;
  /** The sites whose pages may call. */
  origins?: readonly string[];
  tokens?: TokenSettings;
}

/** For the rate limit of tokens, this many records of a body are as one more request. */
const RECORDS_PER_REQUEST = 10;

const bearerOf = ({ headers }: FastifyRequest): string => headers.authorization?.match(/^Bearer +(.+)$/i)?.[1] ?? "";

export function addGuard(server: FastifyInstance, access: Access): void {
  const { host, keys, namespace, origins = [], tokens = DEFAULT_TOKEN_SETTINGS } = access;
  const open = keys.length === 0;
  if (open && !isLoopback(host)) {
    throw new OperatorError(
      `host ${host} may be reached from other machines, so it needs a key: set --key or EDDY_KEY`,
    );
  }
  // With no keys, every local caller has the empty one, and tokens behave as they will once there are keys.
  const grants = grantsOf(open ? [{ key: "", scope: "admin" }] : keys);
  const findKey = keyFinder(grants);
  const grantOf = (bearer: string): Grant | undefined => (open ? grants.get("") : findKey(bearer));
  const checkLocal = localCheck(origins);

  // A token reads and writes, so a key that may do only one of these must not be able to make one.
  const signers = new Map<Grant | undefined, Signer>();
  for (const [key, grant] of grants) {
    if (grant.scopes.has("read") && grant.scopes.has("write")) signers.set(grant, new Signer(key, namespace));
  }
  const verify = tokenVerifier([...signers.values()]);
  const tokenLimit = new RateLimit("the tokens of one user", tokens.requestsPerMinute);

  async function admitToken(request: FastifyRequest, token: string): Promise<void> {
    request.tokenUser = await verify(token);
    await tokenLimit.admit(request.tokenUser);
    if (!request.routeOptions.config.tokens) {
      throw new HttpProblem(403, "Authorization: this route needs a key, and does not take a token");
    }
  }

  /** Throws or rejects to refuse. A key with no rate limit costs no promise. */
  function admit(request: FastifyRequest): Promise<void> | undefined {
    if (open) checkLocal(request);
    const needed = request.is404 ? "any" : (request.routeOptions.config.scope ?? "admin");
    if (needed === "public") return undefined;
    const bearer = bearerOf(request);
    const grant = grantOf(bearer);
    if ((open || !grant) && TOKEN_SHAPE.test(bearer)) return admitToken(request, bearer);
    if (!grant)
      throw new HttpProblem(401, `Authorization: ${bearer ? "the key is not known" : "is required, as Bearer KEY"}`);
    if (needed !== "any" && !grant.scopes.has(needed)) {
      throw new HttpProblem(403, `Authorization: this route needs the ${needed} scope, which the key does not have`);
    }
    return grant.limit?.admit();
  }

  server.decorateRequest("tokenUser", undefined);
  server.addHook("onRequest", (request, _reply, done) => admit(request) ?? done());
  server.addHook("preHandler", (request, _reply, done) => {
    const { tokenUser, body } = request;
    if (tokenUser === undefined) return done();
    requireOwnUser(request, tokenUser);
    if (Array.isArray(body)) requireRatingsOnScale(body, tokens);
    return tokenLimit.surcharge(tokenUser, Array.isArray(body) ? Math.floor(body.length / RECORDS_PER_REQUEST) : 0);
  });
  server.decorate("hasKey", (request: FastifyRequest) => grantOf(bearerOf(request)) !== undefined);
  server.decorate("issueToken", async (request: FastifyRequest, userId: string) => {
    const signer = signers.get(grantOf(bearerOf(request)));
    if (signer) return signer.issue(userId, tokens.seconds);
    throw new HttpProblem(403, "Authorization: a token reads and writes, so its key needs both scopes, or admin");
  });
}
