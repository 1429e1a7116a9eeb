import type { Log } from "./log/log.ts";
import type { Store } from "./store/store.ts";

export interface Backend {
  readonly log: Log;
  readonly store: Store;
  close(): Promise<void>;
}
