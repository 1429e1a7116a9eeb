/** Asks the shop's back end for a token. */
export type TokenSource = (signal: AbortSignal) => Promise<string>;

/** The share of a token's life after which it is replaced. */
const FRESH_SHARE = 0.75;

/** From the token's own two times, since the clock of a browser may be wrong. */
function lifeOf(token: string): number {
  try {
    const { iat, exp } = JSON.parse(atob(token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/")));
    return (exp - iat) * 1000;
  } catch {
    throw new Error("the token option must give the text of a token from /v1/tokens");
  }
}

/** A key, or a token that is replaced before it expires. */
export class Credentials {
  bearer: string | undefined;
  #staleAt = 0;
  #expiresAt = 0;
  #fetching: Promise<void> | undefined;

  constructor(
    key: string | undefined,
    private readonly source: TokenSource | undefined,
    private readonly timeoutMs: number,
  ) {
    // fetch would quote a bad header in its error.
    if (key && !/^[!-~]+$/.test(key)) throw new TypeError("the key must be ASCII, with no spaces or line ends");
    this.bearer = key;
  }

  /** Whether a request can go at once, as that of a closing page must. */
  get usable(): boolean {
    return !this.source || Date.now() < this.#expiresAt;
  }

  async refresh(): Promise<void> {
    if (!this.source || Date.now() < this.#staleAt) return;
    this.#fetching ??= this.#fetch(this.source).finally(() => {
      this.#fetching = undefined;
    });
    await this.#fetching;
  }

  /** Notes that the server refused this token, and says whether another can be had. */
  refused(bearer: string | undefined): boolean {
    if (bearer === this.bearer) this.#staleAt = 0;
    return this.source !== undefined;
  }

  async #fetch(source: TokenSource): Promise<void> {
    const asked = Date.now();
    const signal = AbortSignal.timeout(this.timeoutMs);
    const token = await new Promise<string>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("no token came in time")));
      Promise.resolve(source(signal)).then(resolve, reject);
    });
    const life = lifeOf(token);
    this.#staleAt = asked + FRESH_SHARE * life;
    this.#expiresAt = asked + life;
    this.bearer = token;
  }
}
