import type { List } from "@eddy/contracts";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useState } from "react";
import { JUST_LOOKING, useSession } from "../api.ts";
import type { Product } from "./product.tsx";

export const SHELF = { ...JUST_LOOKING, fields: "title,categories,tags,attributes" } as const;
const LENGTH = 8;

/** One shopper's stay. It outlasts a look at another page. */
export interface Visit {
  userId: string;
  /** The newest first. */
  clicked: Product[];
  list: Product[];
  /** What the last click did: the items that it brought, and how long that took. */
  change?: { itemIds: string[]; seconds: number };
}

const newGuest = (): string => `guest-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
let guest = newGuest();

export function useVisit(): {
  visit: UseQueryResult<Visit>;
  click: UseMutationResult<Visit, Error, Product>;
  startOver(): void;
} {
  const { client } = useSession();
  const cache = useQueryClient();
  const [userId, setUserId] = useState(guest);
  const queryKey = ["visit", userId];
  const readList = async (): Promise<Product[]> =>
    (await client.call<List>("recommendations", { ...SHELF, userId, n: LENGTH })).items;
  const visit = useQuery<Visit>({
    queryKey,
    queryFn: async () => ({ userId, clicked: [], list: await readList() }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const click = useMutation({
    // Quick clicks take turns, so that each is compared with the list before it.
    scope: { id: userId },
    mutationFn: async (product: Product): Promise<Visit> => {
      const { itemId } = product;
      const timestamp = Date.now();
      await client.call("events", { wait: true }, { userId, itemId, type: "click", timestamp });
      const list = await readList();
      const before = cache.getQueryData<Visit>(queryKey);
      const shown = new Set(before?.list.map(({ itemId }) => itemId));
      const itemIds = list.map(({ itemId }) => itemId).filter((itemId) => !shown.has(itemId));
      const clicked = [product, ...(before?.clicked.filter((other) => other.itemId !== itemId) ?? [])];
      return { userId, clicked, list, change: { itemIds, seconds: (Date.now() - timestamp) / 1000 } };
    },
    onSuccess: (after) => cache.setQueryData(["visit", after.userId], after),
  });
  const startOver = (): void => {
    guest = newGuest();
    setUserId(guest);
  };
  return { visit, click, startOver };
}
