import { isDenial } from "./errors.ts";
import type { Link } from "./link.ts";
import { backOff } from "./timing.ts";

/** How long a question may take that a request is waiting on. */
export const QUERY_MS = 3_000;

/** Tries for about `ms`, unless the broker denies the request. */
export async function retry<Api extends { connect(): Promise<void> }, T>(
  link: Link<Api>,
  ms: number,
  work: (api: Api) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + ms;
  for (let failures = 0; ; failures++) {
    try {
      return await link.use(Math.max(deadline - performance.now(), 500), work);
    } catch (error) {
      if (link.closed || isDenial(error) || performance.now() > deadline) throw error;
      await backOff(Math.min(failures, 2));
    }
  }
}
