export const LIMITS = {
  /** Characters in an id. */
  idLength: 256,
  /** Records in the body of one write, and members of any list or object in a body. */
  recordsPerBody: 10_000,
  bodyBytes: 32 * 1024 * 1024,
  /** Members of all the lists and objects in a body. It bounds the memory that the parsed body takes. */
  valuesPerBody: 1_000_000,
  /** Lists and objects inside each other. */
  nesting: 64,
  /** A body that comes with a browser's token. */
  tokenBodyBytes: 256 * 1024,
  /** All the bodies that one process is receiving with keys, and with tokens. */
  arrivingBytes: 128 * 1024 * 1024,
  tokenArrivingBytes: 32 * 1024 * 1024,
  /** Writes that one process has handed to the log, and that the log has not confirmed. */
  unconfirmedBytes: 64 * 1024 * 1024,
  /** Writes that one process holds open for `wait=true`. */
  waitingWrites: 1000,
  /** Open connections to one process. */
  connections: 10_000,
  /** The URL and headers of a request: room for a full list of ids as parameters. */
  headerBytes: 128 * 1024,
  /** One item or user, as JSON. */
  recordBytes: 64 * 1024,
  /** Values in the attributes of one item or user, counting each member of a list. */
  attributeValues: 10_000,
  /** The size of `value` and `revenue`. */
  magnitude: 1e12,
  /** Items in one list, and events in one page of history. */
  listLength: 1000,
  /** Items that a list is asked to resemble. */
  basket: 64,
  /** Ids that lead to one user. Past it, the oldest stops doing so. */
  aliases: 256,
  /** Items of one user that models learn from. Events with further items are only kept in the history. */
  itemsPerUser: 32_768,
  /** Characters, comparisons and levels of nesting in a filter. */
  filter: { length: 8192, comparisons: 64, depth: 16 },
  /** Items and groups that a cursor remembers. */
  cursorMarks: 10_000,
  /** Users in one request for many lists. */
  usersPerBatch: 200,
} as const;
