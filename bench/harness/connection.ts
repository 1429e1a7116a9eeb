import { connect, type Socket } from "node:net";

const SILENCE_MS = 60_000;

/** The bytes of a request, so that they can be made before the clock starts. */
export function encodeRequest(path: string, method = "GET", body?: unknown): Buffer {
  const json = body === undefined ? "" : JSON.stringify(body);
  const headers = json && `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n`;
  return Buffer.from(`${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${headers}\r\n${json}`);
}

/**
 * The least of an HTTP client, since it shares the cores with what it measures: one request at a time, and answers
 * that have a Content-Length.
 */
class Connection {
  readonly #socket: Socket;
  #waiting: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;
  #head: { status: number; bodyAt: number; end: number } | undefined;
  #received: Buffer | undefined;

  constructor(url: string) {
    const { hostname, port } = new URL(url);
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, timeout: SILENCE_MS })
      .on("data", (bytes: Buffer) => this.#receive(bytes))
      .on("timeout", () => this.#socket.destroy(new Error(`no answer in ${SILENCE_MS / 1000} s`)))
      .on("error", (error) => this.#waiting?.reject(error))
      .on("close", () => this.#waiting?.reject(new Error("the connection was closed")));
  }

  /** The body of a 200. Any other answer is an error, so a 202 to `wait=true` is one too. */
  send(request: Buffer): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      if (this.#socket.destroyed) reject(this.#socket.errored ?? new Error("the connection was closed"));
      else this.#socket.write(request);
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(chunk: Buffer): void {
    const bytes = this.#received ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = bytes;
    if (!this.#head) {
      const blank = bytes.indexOf("\r\n\r\n");
      if (blank < 0) return;
      const head = bytes.toString("latin1", 0, blank);
      const length = /\ncontent-length: *(\d+)/i.exec(head)?.[1];
      if (!length) {
        this.#socket.destroy(new Error(`an answer has no length: ${head}`));
        return;
      }
      this.#head = { status: Number(head.slice(9, 12)), bodyAt: blank + 4, end: blank + 4 + Number(length) };
    }
    const { status, bodyAt, end } = this.#head;
    if (bytes.length < end) return;
    this.#head = this.#received = undefined;
    const body = bytes.subarray(bodyAt);
    if (status === 200) this.#waiting?.resolve(body);
    else this.#waiting?.reject(new Error(`HTTP ${status}: ${body}`));
  }
}

/** Connections that take requests in order of arrival. */
export class Pool {
  readonly #all: Connection[];
  readonly #free: Connection[];
  readonly #queue: ((connection: Connection) => void)[] = [];

  /** Runs `task` with a pool, and closes it. */
  static async use<T>(url: string, size: number, task: (pool: Pool) => Promise<T>): Promise<T> {
    const pool = new Pool(url, size);
    try {
      return await task(pool);
    } finally {
      for (const connection of pool.#all) connection.close();
    }
  }

  private constructor(url: string, size: number) {
    this.#all = Array.from({ length: size }, () => new Connection(url));
    this.#free = [...this.#all];
  }

  async send(request: Buffer): Promise<Buffer> {
    const connection = this.#free.shift() ?? (await new Promise<Connection>((take) => this.#queue.push(take)));
    try {
      return await connection.send(request);
    } finally {
      const next = this.#queue.shift();
      if (next) next(connection);
      else this.#free.push(connection);
    }
  }
}

/** For calls that are not timed. */
export async function call<T>(url: string, init?: RequestInit): Promise<T> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
