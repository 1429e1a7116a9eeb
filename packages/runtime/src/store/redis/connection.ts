import { Cluster, type Redis } from "ioredis";
import type { Logger } from "pino";
import type { Address } from "./address.ts";
import { createClient, type Role, START_MS } from "./client.ts";

/** One client, of a server or a cluster, whose calls all end in time and fail with one line. */
export class Connection {
  readonly client: Redis | Cluster;
  private lastFault: string | undefined;
  private corked = false;

  constructor(
    private readonly address: Address,
    private readonly role: Role,
    cluster: boolean,
  ) {
    this.client = createClient(address, role, cluster);
    const remember = (error: Error): void => {
      this.lastFault = describe(error);
    };
    this.client.on("error", remember);
    this.client.on("node error", remember);
  }

  get trouble(): string | undefined {
    if (this.client.status === "ready") return undefined;
    return `${this.address.label}: ${this.lastFault ?? "the connection is closed"}`;
  }

  async open(): Promise<void> {
    // `connect` rejects only with "Connection is closed", and resolves even if the database could not be selected.
    const failed = new Promise<never>((_, reject) => this.client.once("error", reject));
    await this.within(START_MS, Promise.race([failed, this.client.connect()]));
  }

  /** Logs each outage once, and its end. */
  report(logger: Logger): void {
    const context = { connection: this.role.name };
    let down = false;
    this.client.on("reconnecting", () => {
      if (!down) logger.warn(context, `lost ${this.address.label}; reconnecting`);
      down = true;
    });
    this.client.on("ready", () => {
      if (down) logger.info(context, `${this.address.label} is back`);
      down = false;
      this.lastFault = undefined;
    });
  }

  call<T>(command: Promise<T>): Promise<T> {
    return this.within(this.role.deadlineMs, command);
  }

  /**
   * Holds commands back until the end of this turn of the event loop, so that they leave in one write. ioredis's own
   * pipelines cost more than the commands in them.
   */
  cork(): void {
    if (this.corked) return;
    this.corked = true;
    const { client } = this;
    const sockets = (client instanceof Cluster ? client.nodes("master") : [client]).map(({ stream }) => stream);
    for (const socket of sockets) socket?.cork();
    setImmediate(() => {
      this.corked = false;
      for (const socket of sockets) socket?.uncork();
    });
  }

  close(): void {
    this.client.disconnect();
  }

  // ioredis's `commandTimeout` leaves out the time spent behind another pipeline or in a cluster's queue.
  private within<T>(ms: number, command: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (reason: string): void => reject(new Error(`${this.address.label}: ${reason}`));
      // After a stall in this process, timers run before sockets are read. An answer that is waiting gets its turn.
      const timer = setTimeout(() => setImmediate(fail, `no answer in ${ms / 1000} s`), ms);
      command.then(
        (value) => {
          clearTimeout(timer);
          resolve(value);
        },
        (error: Error) => {
          clearTimeout(timer);
          // Only the text is kept: the error carries the command's arguments, which may be a password or megabytes.
          fail(this.client.status === "reconnecting" ? (this.lastFault ?? "the connection is down") : describe(error));
        },
      );
    });
  }
}

function describe(error: NodeJS.ErrnoException & { lastNodeError?: Error }): string {
  // A cluster says only that it could not refresh its slots.
  if (error.lastNodeError) return describe(error.lastNodeError);
  if (error.message.startsWith("WRONGPASS")) return "the user name or password is wrong";
  if (error.message.startsWith("NOAUTH")) return "a password is required; give it as redis://:PASSWORD@HOST";
  if (error.message.startsWith("OOM")) return "it is out of memory; raise maxmemory";
  if (error.message.startsWith("NOPERM")) return `${error.message}; docs/redis.md has the ACL rule`;
  // Redis repeats the arguments of a command that it does not know, and those of AUTH are secret.
  if (error.message.startsWith("ERR unknown command")) return error.message.split(",")[0];
  // A refusal by every address of a host has a code and no message.
  return (error.message || error.code || error.name).split("\n")[0];
}
