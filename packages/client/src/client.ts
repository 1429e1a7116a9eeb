import { Credentials, type TokenSource } from "./credentials.ts";
import type { EddyError } from "./error.ts";
import { EventQueue } from "./event-queue.ts";
import { followPage, type PageFollower, watchElement } from "./page.ts";
import { type Call, Transport } from "./transport.ts";
import type { History, List, ListOptions, Predictions, Token, TrackedEvent } from "./types.ts";

export interface ClientOptions {
  /** The query service, or `eddy serve`. */
  url: string;
  /** The ingest service, if it has another address. */
  ingestUrl?: string;
  /** For a back end. A page takes `token` instead. */
  key?: string;
  /** Gets a token for `userId` from the shop's back end, whenever one is needed. */
  token?: TokenSource;
  /** For the calls and events that name none. */
  userId?: string;
  /** Of each attempt. The default is 10,000. */
  timeoutMs?: number;
  /** Of a batch of events. The default is 10. */
  retries?: number;
  /** The default is 500. */
  batchSize?: number;
  /** How long an event waits for others. The default is 1,000. */
  flushMs?: number;
  /** The most events that may wait. The default is 100,000. */
  maxQueue?: number;
  /** Gets every event that is given up. The default writes to the console. */
  onError?(error: EddyError, events: TrackedEvent[]): void;
}

/** The list that an item was shown in, and the user if it is not the client's. */
export type Shown = Pick<List, "recommendationId"> & { userId?: string };

/** Someone is waiting for a read, so it is tried once more and no later than this. */
const READ = { retries: 1, longestPauseMs: 1000 };
/** Proxies commonly refuse a URL of 8 KiB. */
const LONGEST_URL = 6000;

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

function queryOf(parameters: object): string {
  const pairs = Object.entries(parameters).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return String(new URLSearchParams(pairs));
}

export class EddyClient {
  readonly #url: string;
  readonly #ingestUrl: string;
  readonly #userId: string | undefined;
  readonly #transport: Transport;
  readonly #queue: EventQueue;
  readonly #page: PageFollower | undefined;

  constructor(options: ClientOptions) {
    const { url, ingestUrl = url, timeoutMs = 10_000, retries = 10 } = options;
    const { batchSize = 500, flushMs = 1000, maxQueue = 100_000 } = options;
    const { onError = (error, events) => console.error(`Eddy gave up ${events.length} event(s): ${error.message}`) } =
      options;
    this.#url = `${url.replace(/\/+$/, "")}/v1`;
    this.#ingestUrl = `${ingestUrl.replace(/\/+$/, "")}/v1`;
    this.#userId = options.userId;
    const credentials = new Credentials(options.key, options.token, timeoutMs);
    this.#transport = new Transport(credentials, timeoutMs);
    const events = (body: string): Call => ({ url: `${this.#ingestUrl}/events`, body });
    this.#queue = new EventQueue(
      {
        send: (body) => this.#transport.call(events(body), { retries, longestPauseMs: 600_000 }),
        sendOnLeaving: (body) => this.#transport.attempt(events(body), true),
      },
      { batchSize, flushMs, maxQueue, onError },
    );
    this.#page = typeof document === "undefined" ? undefined : followPage(this.#queue, credentials);
  }

  /** Queues an event. It never throws: an event that cannot be stored goes to `onError`. */
  track(event: TrackedEvent): void {
    const { userId, id, timestamp } = event;
    this.#queue.add({
      ...event,
      userId: userId ?? this.#userId,
      id: id ?? newId(),
      timestamp: timestamp ?? Date.now(),
    });
    this.#page?.tracked();
  }

  /** An item of a list counts as shown once, however often this is called. */
  trackImpression({ recommendationId, userId }: Shown, itemId: string): void {
    this.track({ type: "impression", userId, itemId, recommendationId, id: recommendationId });
  }

  trackClick({ recommendationId, userId }: Shown, itemId: string): void {
    this.track({ type: "click", userId, itemId, recommendationId });
  }

  /** Tracks an impression once half of the element shows, and its clicks. Gives the function that stops this. */
  watch(element: EventTarget, list: Shown, itemId: string): () => void {
    return watchElement(
      element,
      () => this.trackImpression(list, itemId),
      () => this.trackClick(list, itemId),
    );
  }

  /** Resolves once every queued event is accepted, or has gone to `onError`. */
  flush(): Promise<void> {
    return this.#queue.flush();
  }

  /** Flushes, and stops listening to the page. */
  async close(): Promise<void> {
    await this.flush();
    this.#page?.stop();
  }

  recommendations(options: ListOptions = {}): Promise<List> {
    return this.#list("recommendations", options);
  }

  /** Items like one item, or like a basket. */
  similarItems(itemId: string | string[], options: ListOptions = {}): Promise<List> {
    return this.#list("similar-items", { ...options, itemId: [itemId].flat() });
  }

  predictions(itemId: string[], options: { userId?: string; model?: string } = {}): Promise<Predictions> {
    return this.#transport.call(this.#get("predictions", { ...options, itemId }), READ);
  }

  history(options: { userId?: string; n?: number; cursor?: string } = {}): Promise<History> {
    return this.#transport.call(this.#get("history", options), READ);
  }

  /** For a back end to hand to the user's browser. */
  createToken(userId: string): Promise<Token> {
    return this.#transport.call({ url: `${this.#ingestUrl}/tokens`, body: JSON.stringify({ userId }) }, READ);
  }

  /** Any other route of `url` that is safe to repeat, by its path after `/v1/`. A body makes it a POST. */
  call<T>(path: string, parameters: object = {}, body?: object): Promise<T> {
    return this.#transport.call(
      { url: `${this.#url}/${path}?${queryOf(parameters)}`, body: JSON.stringify(body) },
      READ,
    );
  }

  #get(path: string, parameters: { userId?: string; itemId?: string[] }): Call {
    return { url: `${this.#url}/${path}?${queryOf({ ...parameters, userId: parameters.userId ?? this.#userId })}` };
  }

  #list(path: string, options: ListOptions & { itemId?: string[] }): Promise<List> {
    const { history, candidates } = options;
    const get = history || candidates ? undefined : this.#get(path, options);
    if (get && get.url.length <= LONGEST_URL) return this.#transport.call(get, READ);
    // A history stands in for a user.
    const body = JSON.stringify({ ...options, userId: options.userId ?? (history?.length ? undefined : this.#userId) });
    return this.#transport.call({ url: `${this.#url}/${path}`, body }, READ);
  }
}
