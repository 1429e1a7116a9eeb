import type { Options } from "./options.ts";
import type { Sheet } from "./report/results.ts";

/** What every measure is given. */
export interface Context {
  options: Options;
  /** Where its figures go. */
  sheet: Sheet;
  /** The broker, as `host:port`. It is started when first asked for. */
  kafka(): Promise<string>;
}
