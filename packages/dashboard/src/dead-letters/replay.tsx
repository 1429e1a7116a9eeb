import type { Replay, ReplayRequest } from "@eddy/contracts";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSession } from "../api.ts";
import { whole } from "../format.ts";
import { Alarm, describeFailure } from "../ui/states.tsx";

type Replaying = UseMutationResult<Replay, Error, ReplayRequest>;

export function useReplay(): Replaying {
  const { client } = useSession();
  const cache = useQueryClient();
  return useMutation({
    // The server takes a bounded step at a time, and names the rest.
    mutationFn: async (request: ReplayRequest) => {
      const sum: Replay = { replayed: 0, already: 0, failed: [], rest: request };
      while (sum.rest) {
        const step: Replay = await client.call("dead-letters/replay", {}, sum.rest);
        sum.replayed += step.replayed;
        sum.already += step.already;
        sum.failed.push(...step.failed);
        sum.rest = step.rest;
      }
      return sum;
    },
    onSettled: () => cache.invalidateQueries({ queryKey: ["dead-letters"] }),
  });
}

export function Outcome({ replay: { data, error, isPending } }: { replay: Replaying }): ReactNode {
  if (error) return <Alarm title="The replay did not finish, and is safe to repeat.">{describeFailure(error)}</Alarm>;
  return (
    <p className="hint" role="status">
      {isPending && "Replaying…"}
      {data &&
        `${whole(data.replayed)} replayed, ${whole(data.failed.length)} refused again, ${whole(data.already)} replayed before.`}
    </p>
  );
}
