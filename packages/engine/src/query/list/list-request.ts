import {
  allOf,
  type Boost,
  categoryFilter,
  type Filter,
  type Item,
  type Pin,
  type SeenRule,
  type Strategy,
} from "@eddy/contracts";
import type { ModelName } from "@eddy/models";

export interface ListRequest {
  n: number;
  model: ModelName;
  seen: "exclude" | "include" | readonly SeenRule[];
  exclude: readonly string[];
  /** The share of slots to explore with. */
  explore: number;
  /** The items that the list should resemble. If there are none, the list is for the visitor. */
  basket: readonly string[];
  category?: string;
  filter?: Filter<Item>;
  cataloguedOnly?: boolean;
  /** True unless it is given. */
  onePerGroup?: boolean;
  /** True unless it is given. */
  sinkIgnored?: boolean;
  /** The only items that may be listed. */
  candidates?: readonly string[];
  /** The marks of the earlier pages. See `cursor.ts`. */
  after?: readonly number[];
  strategy?: Strategy;
  diversity?: number;
  popularity?: number;
  boosts?: readonly Boost[];
  /** In order of position. */
  pins?: readonly Pin[];
  explain?: boolean;
}

export const PLAIN_REQUEST: ListRequest = {
  n: 10,
  model: "hybrid",
  seen: "exclude",
  exclude: [],
  explore: 0,
  basket: [],
};

/** The filter and the category, as one. */
export function filterOf({ filter, category }: ListRequest): Filter<Item> | undefined {
  return category === undefined ? filter : allOf(filter, categoryFilter(category));
}
