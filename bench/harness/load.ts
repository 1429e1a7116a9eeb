import { greatest, range } from "d3-array";
import { Pool } from "./connection.ts";
import { atRate, secondsOf } from "./time.ts";

const CONNECTIONS = [4, 16, 64];
export const ROUNDS = 5;

/** Asks one server the same prepared requests in turn, and goes on where the last load stopped. */
export class Load {
  sent = 0;

  constructor(
    private readonly url: string,
    private readonly requests: readonly Buffer[],
  ) {}

  /** Warms the server up, and finds the number of connections that suits it best. */
  async tune(seconds: number): Promise<number> {
    await this.rate(CONNECTIONS[1], seconds / 5);
    const rates = new Map<number, number>();
    for (const connections of CONNECTIONS) rates.set(connections, await this.rate(connections, seconds / 10));
    return greatest(CONNECTIONS, (connections) => rates.get(connections)) as number;
  }

  /** Milliseconds from when each request was due to its answer, so that a stall counts for all whom it holds up. */
  async latencies(perSecond: number, seconds: number): Promise<number[]> {
    const latencies: number[] = [];
    await Pool.use(this.url, Math.max(...CONNECTIONS), (pool) =>
      atRate(perSecond, seconds, async (_, dueAt) => {
        await pool.send(this.#next());
        latencies.push(performance.now() - dueAt);
      }),
    );
    return latencies;
  }

  /** Answers a second. */
  async rate(connections: number, seconds: number): Promise<number> {
    const before = this.sent;
    const end = performance.now() + 1000 * seconds;
    const ask = async (pool: Pool): Promise<void> => {
      while (performance.now() < end) await pool.send(this.#next());
    };
    const took = await Pool.use(this.url, connections, (pool) =>
      secondsOf(() => Promise.all(range(connections).map(() => ask(pool)))),
    );
    return (this.sent - before) / took;
  }

  #next(): Buffer {
    return this.requests[this.sent++ % this.requests.length];
  }
}
