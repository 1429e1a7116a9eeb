export const LIMITS = {
  /** Characters in an id. */
  idLength: 256,
  /** Records in the body of one write. */
  recordsPerBody: 10_000,
  bodyBytes: 32 * 1024 * 1024,
  /** The URL and headers of a request: room for a full list of ids as parameters. */
  headerBytes: 128 * 1024,
  /** One item or user, as JSON. */
  recordBytes: 64 * 1024,
  /** The size of `value` and `revenue`. */
  magnitude: 1e12,
  /** Items in one list, and events in one page of history. */
  listLength: 1000,
  /** Items that a list is asked to resemble. */
  basket: 64,
} as const;
