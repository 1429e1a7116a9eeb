import type { Credentials } from "./credentials.ts";
import { EddyError, toEddyError } from "./error.ts";

export interface Call {
  url: string;
  /** JSON, which makes the call a POST. */
  body?: string;
}

export interface Patience {
  retries: number;
  /** If the server asks for a longer pause, the call fails instead. */
  longestPauseMs: number;
}

const PASSING_STATUSES = [0, 408, 429, 500, 502, 503, 504];
const FIRST_PAUSE_MS = 250;
const LONGEST_BACK_OFF_MS = 30_000;

async function refusalOf(response: Response): Promise<EddyError> {
  // A proxy's refusal is no problem document, and its Retry-After may be a date.
  const problem = await response.json().catch(() => undefined);
  const after = response.headers.get("retry-after") ?? "0";
  const pause = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return new EddyError(problem?.detail ?? `HTTP ${response.status}`, response.status, problem?.errors, pause || 0);
}

export class Transport {
  constructor(
    private readonly credentials: Credentials,
    private readonly timeoutMs: number,
  ) {}

  /** One attempt, which starts before this returns. With `keepalive` it outlives the page. */
  async attempt<T>({ url, body }: Call, keepalive = false): Promise<T> {
    const { bearer } = this.credentials;
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
      },
      body,
      keepalive,
      signal: AbortSignal.timeout(this.timeoutMs),
    });
    if (!response.ok) throw await refusalOf(response);
    return response.json();
  }

  /** Rejects with an `EddyError`. */
  async call<T>(call: Call, { retries, longestPauseMs }: Patience): Promise<T> {
    let renewed = false;
    for (let failures = 0; ;) {
      let bearer: string | undefined;
      try {
        await this.credentials.refresh();
        bearer = this.credentials.bearer;
        return await this.attempt<T>(call);
      } catch (thrown) {
        const error = toEddyError(thrown);
        renewed = error.status === 401 && !renewed && this.credentials.refused(bearer);
        if (renewed) continue;
        if (failures >= retries || !PASSING_STATUSES.includes(error.status) || error.retryAfterMs > longestPauseMs)
          throw error;
        // The random part keeps the clients of one outage from coming back together.
        const backOff = Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_BACK_OFF_MS) * (0.5 + Math.random() / 2);
        await new Promise((resolve) => setTimeout(resolve, Math.max(error.retryAfterMs, 0) + backOff));
      }
    }
  }
}
