import { scrypt, subtle, type webcrypto } from "node:crypto";
import { promisify } from "node:util";
import type { Token } from "@eddy/contracts";
import { HttpProblem } from "../problem.ts";

const ALGORITHM = "HS256";

/** A JSON Web Token. */
export const TOKEN_SHAPE = /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/;

interface Secret {
  id: string;
  key: webcrypto.CryptoKey;
}

/**
 * Signs with a secret derived from one API key, so every process that has the key accepts its tokens, and none that
 * has lost it does. A token lets its holder test guesses at the key offline, which scrypt makes slow.
 */
export class Signer {
  readonly #key: string;
  readonly #salt: string;
  #secret: Promise<Secret> | undefined;

  constructor(key: string, namespace: string) {
    this.#key = key;
    this.#salt = `eddy token ${namespace}`;
  }

  get secret(): Promise<Secret> {
    this.#secret ??= promisify<string, string, number, Buffer<ArrayBuffer>>(scrypt)(this.#key, this.#salt, 40).then(
      async (bytes) => ({
        id: bytes.toString("base64url", 32),
        key: await subtle.importKey("raw", bytes.subarray(0, 32), { name: "HMAC", hash: "SHA-256" }, false, [
          "sign",
          "verify",
        ]),
      }),
    );
    return this.#secret;
  }

  async issue(userId: string, seconds: number): Promise<Token> {
    const [{ SignJWT }, { id, key }] = await Promise.all([import("jose"), this.secret]);
    const now = Math.floor(Date.now() / 1000);
    const token = await new SignJWT({ sub: userId, iat: now, exp: now + seconds })
      .setProtectedHeader({ alg: ALGORITHM, kid: id })
      .sign(key);
    return { token, expiresAt: new Date((now + seconds) * 1000).toISOString() };
  }
}

/** Gives a function from a token to its user, which throws a 401 for a token that none of the signers stands for. */
export function tokenVerifier(signers: readonly Signer[]): (token: string) => Promise<string> {
  let loading: Promise<[typeof import("jose"), Secret[]]> | undefined;
  return async (token) => {
    loading ??= Promise.all([import("jose"), Promise.all(signers.map((signer) => signer.secret))]);
    const [{ jwtVerify, errors }, secrets] = await loading;
    const keyOf = ({ kid }: { kid?: string }): Secret["key"] => {
      const secret = secrets.find(({ id }) => id === kid);
      if (!secret) throw new errors.JWKSNoMatchingKey();
      return secret.key;
    };
    try {
      const { payload } = await jwtVerify(token, keyOf, { algorithms: [ALGORITHM], requiredClaims: ["sub", "exp"] });
      return String(payload.sub);
    } catch (error) {
      const fault = error instanceof errors.JWTExpired ? "has expired" : "was not issued with a key of this server";
      throw new HttpProblem(401, `Authorization: the token ${fault}`);
    }
  };
}
