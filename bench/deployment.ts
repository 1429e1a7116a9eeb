import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import type { Status } from "@eddy/contracts";

const POLL_MS = 100;
const PATIENCE_MS = 900_000;

export async function until(condition: () => Promise<boolean>, pollMs = POLL_MS): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await condition()); await setTimeout(pollMs)) {
    if (Date.now() > deadline) throw new Error("the deployment made no progress");
  }
}

/** One ingest, some updaters and one query, each a process of the built command, in a namespace of their own. */
export class Deployment {
  readonly namespace = `bench-${randomUUID().slice(0, 8)}`;
  /** By role and number, as `updater 2`. */
  readonly urls = new Map<string, string>();
  readonly #children: ChildProcess[] = [];

  constructor(private readonly backends: { kafka: string; redis: string }) {
    process.on("exit", () => {
      for (const child of this.#children) child.kill("SIGKILL");
    });
  }

  get queryUrl(): string {
    return this.urls.get("query") as string;
  }

  async start(updaters: number): Promise<void> {
    const names = ["ingest", ...Array.from({ length: updaters }, (_, k) => `updater ${k + 1}`), "query"];
    for (const name of names) this.urls.set(name, await this.#launch(name.split(" ")[0]));
    for (const url of this.urls.values()) await until(async () => (await fetch(`${url}/readyz`)).ok);
  }

  async status(): Promise<Status> {
    return (await fetch(`${this.queryUrl}/v1/status`)).json();
  }

  /** One of the metrics that every process has. */
  async metric(name: string): Promise<Map<string, number>> {
    const values = new Map<string, number>();
    for (const [service, url] of this.urls) {
      const text = await (await fetch(`${url}/metrics`)).text();
      values.set(service, Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]));
    }
    return values;
  }

  async stop(): Promise<void> {
    await Promise.all(this.#children.map((child) => child.kill() && once(child, "exit")));
  }

  async #launch(role: string): Promise<string> {
    const { kafka, redis } = this.backends;
    const flags = [
      "--kafka",
      kafka,
      "--redis",
      redis,
      "--namespace",
      this.namespace,
      "--port",
      "0",
      "--log-level",
      "warn",
    ];
    const child = spawn(process.execPath, ["dist/eddy.js", role, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    this.#children.push(child);
    for await (const line of createInterface(child.stdout)) return line.slice(line.indexOf("http"));
    throw new Error(`eddy ${role} did not start`);
  }
}
