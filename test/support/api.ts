import { expect } from "vitest";
import { eventually } from "./eddy.ts";

type Query = Record<string, string | number | boolean | string[]>;

/** A plain HTTP client, which shares no code with the product. */
export class Api {
  constructor(readonly url: string) {}

  async call(method: string, path: string, query: Query = {}, body?: unknown, headers = {}) {
    const pairs = Object.entries(query).flatMap(([name, values]) => [values].flat().map((one) => [name, String(one)]));
    const response = await fetch(`${this.url}${path}?${new URLSearchParams(pairs)}`, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const type = response.headers.get("content-type") ?? "";
    return {
      status: response.status,
      type,
      body: type.includes("json") ? await response.json() : await response.text(),
    };
  }

  async get(path: string, query: Query = {}) {
    const { status, body } = await this.call("GET", path, query);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  /** Returns once queries reflect the write. */
  async write(method: string, path: string, records?: unknown, query: Query = {}) {
    const { status, body } = await this.call(method, path, { ...query, wait: true }, records);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  async itemIds(path: string, query: Query): Promise<string[]> {
    return (await this.get(path, { explore: 0, ...query })).items.map(({ itemId }) => itemId);
  }

  /** Every page. */
  async history(userId: string, n = 1000) {
    const events = [];
    let cursor: string | undefined;
    do {
      const page = await this.get("/v1/history", { userId, n, ...(cursor && { cursor }) });
      events.push(...page.events);
      cursor = page.cursor;
    } while (cursor);
    return events;
  }

  ready() {
    return eventually(() => this.get("/readyz"));
  }

  /** The status, once nothing is on its way. */
  settled() {
    return eventually(async () => {
      const status = await this.get("/v1/status");
      expect(status.lag).toBe(0);
      return status;
    });
  }
}
