import type { Status, Timings } from "@eddy/contracts";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useSession } from "../api.ts";
import { type Reading, windowOf } from "./series.ts";

const EVERY_MS = 1000;
const KEPT_MS = 5 * 60_000;

/** The server keeps no history of its figures, so this tab builds one while it shows. */
export function useReadings(): UseQueryResult<Reading[]> {
  const { client } = useSession();
  return useQuery({
    queryKey: ["readings"],
    refetchInterval: EVERY_MS,
    structuralSharing: false,
    queryFn: async ({ client: cache, queryKey }) => {
      const [status, timings] = await Promise.all([
        client.call<Status>("status"),
        client.call<Timings>("admin/timings"),
      ]);
      const readings = [...(cache.getQueryData<Reading[]>(queryKey) ?? []), { ...timings, status, time: Date.now() }];
      return windowOf(readings, readings.length - 1, KEPT_MS);
    },
  });
}
