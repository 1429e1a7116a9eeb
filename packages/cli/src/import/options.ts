import type { Item, ShopEvent, User } from "@eddy/contracts";
import type { RecordKind } from "../api-client.ts";

export interface RecordOf {
  events: ShopEvent;
  items: Item;
  users: User;
}

export type DateOrder = "dmy" | "mdy" | "ymd";
export type DecimalMark = "point" | "comma";

/** How to read a file. Each optional setting is the flag of the same name. */
export interface ReadOptions<Kind extends RecordKind = RecordKind> {
  kind: Kind;
  /** Field to column name. An empty name leaves the field unmapped. */
  map?: Readonly<Record<string, string>>;
  columns?: readonly string[];
  type?: string;
  refunds?: boolean;
  userFallback?: string;
  separator?: string;
  literalQuotes?: boolean;
  encoding?: string;
  missing?: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  decimalIds?: "strip" | "keep";
  /** No flag. Gives an id to events with neither id nor timestamp, so that they are safe to send again. */
  deriveIds?: boolean;
}

/** A record, and the line of its file on which it starts. */
export interface Entry<Value = object> {
  line: number;
  record: Value;
}

/** Hears all that a file holds besides usable records. */
export interface ReadListener {
  /** Rows that fail alike have the same `reason`, so it holds no cell's value. */
  reject(line: number, reason: string): void;
  /** Says how the file is being read. */
  note?(message: string): void;
  /** A file of items turns out to hold order lines. */
  orderLines?(): void;
  /** Bytes just read, before decompression. */
  progress?(bytes: number): void;
  /** Takes all the text of a file that `eddy export` wrote. */
  restore?(text: AsyncIterable<string>): Promise<void>;
}
