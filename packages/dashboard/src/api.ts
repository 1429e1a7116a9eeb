import type { EddyClient } from "@eddy/client";
import type { About } from "@eddy/contracts";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, useContext } from "react";

export interface Session {
  client: EddyClient;
  about: About;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export interface ReadOptions {
  /** Asks again this often, while the tab shows. */
  everyMs?: number;
  /** Shows the last answer until the one for new parameters has come. */
  keep?: boolean;
  /** For an answer that never changes. */
  once?: boolean;
}

/** Reads a route under `/v1`. */
export function useRead<T>(path: string, parameters: object = {}, options: ReadOptions = {}): UseQueryResult<T> {
  const { client } = useSession();
  return useQuery<T>({
    queryKey: [path, parameters],
    queryFn: () => client.call<T>(path, parameters),
    refetchInterval: ({ state }) => !(state.error && state.data === undefined) && (options.everyMs ?? false),
    staleTime: options.once ? Number.POSITIVE_INFINITY : 0,
    placeholderData: options.keep ? keepPreviousData : undefined,
  });
}

/** Looking at a list must not enrol a user in an experiment, and must show the same list twice. */
export const JUST_LOOKING = { track: false, explore: 0, explain: true, fields: "title" } as const;
