// Imported for its type alone, so it never runs.
import type { History, List, ListQuery, Predictions, ShopEvent, Token } from "@eddy/contracts";

/**
 * A type as it is sent: what the server compiles, such as a filter, travels as its text. Each field is named afresh,
 * or the compiler would copy the field's declaration, imports and all.
 */
type Plain<T> = T extends { text: string; test: unknown }
  ? string
  : T extends readonly (infer Member)[]
    ? Plain<Member>[]
    : T extends object
      ? { [Name in keyof T as `${Name & string}`]: Plain<T[Name]> }
      : T;

declare function plain<T>(): Plain<T>;

/**
 * The compiler spells out an inferred type in the declarations that it writes, where it would only name a declared
 * one. So the published declarations follow the contracts, and yet import neither them nor zod.
 */
export const shapes = plain<{
  event: ShopEvent;
  listQuery: ListQuery<string>;
  list: List;
  history: History;
  predictions: Predictions;
  token: Token;
}>();
