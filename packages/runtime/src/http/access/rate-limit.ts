import type { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Throttled } from "../problem.ts";

/** Counts in this process alone, so that a request never waits for the store to be let in. */
export class RateLimit {
  #limiter: Promise<RateLimiterMemory> | undefined;

  constructor(
    private readonly whose: string,
    private readonly perMinute: number,
  ) {}

  /** Counts one request, and throws a 429 if it is one too many. */
  async admit(caller = ""): Promise<void> {
    await (await this.#load()).consume(caller).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      throw new Throttled(`${this.whose} may make ${this.perMinute} requests a minute`, seconds);
    });
  }

  /** Counts against later requests only, so that no request is too costly ever to pass. */
  async surcharge(caller: string, requests: number): Promise<void> {
    await (await this.#load()).penalty(caller, requests);
  }

  #load(): Promise<RateLimiterMemory> {
    this.#limiter ??= import("rate-limiter-flexible").then(
      (library) => new library.default.RateLimiterMemory({ points: this.perMinute, duration: 60 }),
    );
    return this.#limiter;
  }
}
