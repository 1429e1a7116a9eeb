import { pathToFileURL } from "node:url";
import { range } from "d3-array";
import { userIdOf } from "../workloads.ts";
import type { Shop } from "./shop.ts";

const LISTS = 100;
const EVENTS = 10_000;

/** Jobs for the built client, as a back end uses it, by name. */
export function clientJobs(url: string, shop: Shop): Record<string, () => Promise<void>> {
  const connect = async (options: object = {}) => {
    const { EddyClient } = await import(pathToFileURL("dist/client/index.js").href);
    return new EddyClient({ url, ...options });
  };
  return {
    [`client, ${LISTS} lists in turn`]: async () => {
      const client = await connect();
      for (const rank of range(LISTS)) await client.recommendations({ userId: userIdOf(rank) });
      await client.close();
    },
    [`client, ${EVENTS} events until accepted`]: async () => {
      const errors: unknown[] = [];
      const client = await connect({ onError: (error: unknown) => errors.push(error) });
      for (const row of range(EVENTS)) client.track(shop.fresh(row));
      await client.close();
      if (errors.length > 0) throw errors[0];
    },
  };
}
