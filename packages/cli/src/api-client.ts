import { setTimeout as sleep } from "node:timers/promises";
import { type Batch, type CataloguePage, LIMITS, OperatorError } from "@eddy/contracts";
import { z } from "zod";

const ROUTES = {
  events: { method: "POST", path: "v1/events" },
  items: { method: "PUT", path: "v1/items" },
  users: { method: "PUT", path: "v1/users" },
  patches: { method: "PATCH", path: "v1/items" },
} as const;

const BATCH_ROUTE = { method: "POST", path: "v1/recommendations/batch" };
const CATALOGUE_ROUTE = { method: "GET", path: "v1/admin/catalogue" };

type WriteKind = keyof typeof ROUTES;
export type RecordKind = Exclude<WriteKind, "patches">;

export interface ApiOptions {
  url: string;
  key?: string;
  /** Seconds after which a wait for the updaters is given up. It has no end by default. */
  timeout?: number;
  /** The pause before each retry, in milliseconds. */
  retryDelays?: readonly number[];
}

/** Why the server would not take the record at `index` of a body. */
export interface Refusal {
  index: number;
  field: string;
  message: string;
}

/** A body with any bad record is refused whole, so nothing of it was written. */
export class RefusedError extends OperatorError {
  readonly refusals: Refusal[];

  constructor(message: string, refusals: Refusal[]) {
    super(message);
    this.refusals = refusals;
  }
}

/** The log holds every record, but the updaters did not apply them in time. */
export class NotAppliedError extends OperatorError {}

const RETRY_DELAYS = [250, 500, 1000, 2000, 4000, 8000, 15_000];
const BUSY_STATUSES = [429, 502, 503, 504];
const DROPPED_CODES = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];
const LONGEST_PAUSE_MS = 60_000;
const POLL_MS = 100;
const REMINDER_SECONDS = 30;
const INGEST = "ingest service, whose usual port is 7071";
const QUERY = "query service, whose usual port is 7070";
const NO_ROUTE_STATUSES = [404, 405];

const problemSchema = z.object({
  detail: z.string().optional(),
  errors: z.array(z.object({ field: z.string(), message: z.string() })).default([]),
});

/** Writes to an ingest service, and reads from a query service. It retries, so events need an id or a timestamp in order to count once. */
export class ApiClient {
  readonly #url: string;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #retryDelays: readonly number[];
  readonly #timeout: number;
  #hasAnswered = false;

  /** `urlFlag` is the flag that messages name for a wrong address. */
  constructor(
    { url, key, timeout = Number.POSITIVE_INFINITY, retryDelays = RETRY_DELAYS }: ApiOptions,
    private readonly urlFlag = "--url",
  ) {
    // Neither message quotes the value, and once these hold, no later one can show a secret.
    if (!/^https?:\/\/[^@?#]+$/i.test(url) || !URL.canParse(url)) {
      throw new OperatorError(
        `${urlFlag} must look like http://127.0.0.1:7070, with no user, password or query; a key goes in --key`,
      );
    }
    if (key && /[^ -~]/.test(key)) {
      throw new OperatorError("--key holds a line break or another character that is not printable ASCII");
    }
    this.#url = url.replace(/\/+$/, "");
    this.#timeout = timeout;
    this.#retryDelays = retryDelays;
    if (key) this.#headers.authorization = `Bearer ${key}`;
  }

  /** Resolves once the log holds the records. */
  async write(kind: WriteKind, records: readonly object[]): Promise<void> {
    await this.#send(kind, records, "");
  }

  /** Resolves once queries reflect the records, and every write accepted before them. */
  async writeAndWait(kind: WriteKind, records: readonly object[], onDelay?: (seconds: number) => void): Promise<void> {
    const started = performance.now();
    let nextReminder = 0;
    for (let body = records; (await this.#send(kind, body, "?wait=true")) !== 200; body = []) {
      const seconds = Math.round((performance.now() - started) / 1000);
      if (seconds >= this.#timeout) {
        throw new NotAppliedError(
          `Everything is sent, but not applied after ${seconds} s. It stays in the log until an updater applies it; check that one is running, or raise --timeout`,
        );
      }
      if (seconds >= nextReminder) {
        onDelay?.(seconds);
        nextReminder = seconds + REMINDER_SECONDS;
      }
      await sleep(POLL_MS);
    }
  }

  /** A list for each user. `settings` are the fields of the route. */
  async recommend(userIds: readonly string[], settings: object): Promise<Batch["lists"]> {
    const { text } = await this.#call(BATCH_ROUTE, { ...settings, userIds }, "", QUERY);
    return (JSON.parse(text) as Batch).lists;
  }

  /** Every item that was there when the walk began comes once, as it is when its page is read. */
  async *catalogue(): AsyncGenerator<CataloguePage> {
    let cursor: string | undefined;
    do {
      const query = `?n=${LIMITS.recordsPerBody}${cursor ? `&cursor=${cursor}` : ""}`;
      const page: CataloguePage = JSON.parse((await this.#call(CATALOGUE_ROUTE, undefined, query, QUERY)).text);
      yield page;
      cursor = page.cursor;
    } while (cursor);
  }

  /** Gives the answer of any other route that is safe to repeat. */
  async call(method: string, path: string, query: string, body?: object): Promise<unknown> {
    return JSON.parse((await this.#call({ method, path }, body, query, INGEST)).text);
  }

  /** Like `call`, for a route of the query service. */
  async ask(method: string, path: string, query = "", body?: object): Promise<unknown> {
    return JSON.parse((await this.#call({ method, path }, body, query, QUERY)).text);
  }

  async #send(kind: WriteKind, records: readonly object[], query: string): Promise<number> {
    return (await this.#call(ROUTES[kind], records, query, INGEST)).status;
  }

  async #call(
    { method, path }: { method: string; path: string },
    body: object | undefined,
    query: string,
    service: string,
  ): Promise<{ status: number; text: string }> {
    const request: RequestInit = { method, headers: this.#headers, body: JSON.stringify(body) };
    const { response, text } = await this.#fetch(`${this.#url}/${path}${query}`, request);
    if (response.status === 200 || response.status === 202) return { status: response.status, text };
    if (response.status === 401) {
      const cause = this.#headers.authorization ? "did not accept the key" : "needs a key";
      throw new OperatorError(`The server at ${this.#url} ${cause}; set --key or EDDY_KEY`);
    }
    if (NO_ROUTE_STATUSES.includes(response.status)) {
      throw new OperatorError(
        `The server at ${this.#url} does not take ${method} /${path}; set ${this.urlFlag} to the ${service}`,
      );
    }
    const isJson = response.headers.get("content-type")?.includes("json");
    const problem = isJson ? problemSchema.safeParse(JSON.parse(text)).data : undefined;
    const detail = problem?.detail ?? response.statusText;
    const message = `The server at ${this.#url} answered ${method} /${path} with ${response.status}: ${detail}`;
    const refusals = (problem?.errors ?? []).flatMap(({ field, message }): Refusal[] => {
      const [, index, name = ""] = /^\[(\d+)\]\.?(.*)$/.exec(field) ?? [];
      return Array.isArray(body) && Number(index) < body.length ? [{ index: Number(index), field: name, message }] : [];
    });
    throw refusals.length > 0 ? new RefusedError(message, refusals) : new OperatorError(message);
  }

  async #fetch(url: string, request: RequestInit): Promise<{ response: Response; text: string }> {
    for (let attempt = 0; ; attempt++) {
      const delay = this.#retryDelays[attempt];
      let askedDelay = 0;
      try {
        const response = await fetch(url, request);
        const text = await response.text();
        this.#hasAnswered = true;
        if (delay === undefined || !BUSY_STATUSES.includes(response.status)) return { response, text };
        askedDelay = Math.min(Number(response.headers.get("retry-after")) * 1000 || 0, LONGEST_PAUSE_MS);
      } catch (error) {
        const { code = "", message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
        // A server that has answered may be restarting. One that never has is more likely a wrong address.
        if (delay === undefined || !(this.#hasAnswered || DROPPED_CODES.includes(code))) {
          throw new OperatorError(
            `Cannot reach ${this.#url} (${message || code}); start "eddy serve", or set ${this.urlFlag}`,
          );
        }
      }
      await sleep(Math.max(delay, askedDelay));
    }
  }
}
