import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { inject } from "vitest";
import { Api } from "./api.ts";
import { Eddy } from "./eddy.ts";
import { withAdmin } from "./kafka.ts";

export const BACKENDS = ["embedded", "kafka"] as const;

/** One installation, with a namespace and a folder of its own. Closing it removes all that it made. */
export class Site {
  readonly namespace = `test-${randomUUID()}`;
  readonly folder = mkdtempSync(join(tmpdir(), "eddy-test-"));
  readonly flags: string[];
  readonly #processes: Eddy[] = [];

  constructor(private readonly backend: (typeof BACKENDS)[number]) {
    this.flags =
      backend === "embedded"
        ? ["--data", join(this.folder, "data")]
        : ["--kafka", inject("kafka"), "--redis", inject("redis"), "--namespace", this.namespace];
  }

  file(name: string, content: string) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  spawn(args: string[], variables?: Record<string, string>) {
    const eddy = new Eddy(args, variables);
    this.#processes.push(eddy);
    return eddy;
  }

  /** Runs a command to its end. */
  async run(args: string[], variables?: Record<string, string>) {
    const eddy = this.spawn(args, variables);
    return { code: await eddy.exited, stdout: eddy.stdout, stderr: eddy.stderr };
  }

  /** Starts a service on this site's back end, and returns once it listens. */
  async start(command: string, ...flags: string[]) {
    const eddy = this.spawn([command, ...this.flags, "--port", "0", ...flags]);
    return Object.assign(new Api(await eddy.prints(/http:\S+(?=\n)/)), { eddy });
  }

  async close() {
    await Promise.all(this.#processes.map((eddy) => eddy.end("SIGKILL")));
    rmSync(this.folder, { recursive: true, force: true });
    if (this.backend === "embedded") return;
    await withAdmin(async (admin) => {
      const topics = (await admin.listTopics()).filter((topic) => topic.startsWith(this.namespace));
      if (topics.length > 0) await admin.deleteTopics({ topics });
    });
    await this.withRedis(async (redis, keys) => keys.length > 0 && redis.del(keys));
  }

  /** `keys` are those of this site. */
  async withRedis<T>(task: (redis: Redis, keys: string[]) => Promise<T>) {
    const redis = new Redis(inject("redis"));
    try {
      return await task(redis, await redis.keys(`${this.namespace}:*`));
    } finally {
      redis.disconnect();
    }
  }
}

export type Service = Awaited<ReturnType<Site["start"]>>;

/** A site that is closed when the test ends. */
export function siteFor(test: { onTestFinished(task: () => Promise<void>): void }, backend: (typeof BACKENDS)[number]) {
  const site = new Site(backend);
  test.onTestFinished(() => site.close());
  return site;
}
