import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { Context } from "../context.ts";
import { numberAfter, type Usage } from "./usage.ts";

/** EDDY_KAFKA and the like would change the defaults, or send the benchmark's events to a real deployment. */
const ENVIRONMENT = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("EDDY_")));
const KEPT_OUTPUT = 2000;
const COMMAND_MS = 900_000;

const running = new Set<ChildProcessWithoutNullStreams>();
const scratch = mkdtempSync(join(tmpdir(), "eddy-bench-"));
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

/** An empty folder, which is removed when the benchmark ends. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, "part-"));

/** A child process, which does not outlive the benchmark. */
export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  readonly #started = performance.now();
  #complaints = "";

  constructor(
    readonly name: string,
    [command, ...args]: readonly string[],
  ) {
    this.#child = spawn(command, args, { env: ENVIRONMENT });
    running.add(this.#child);
    const keep = (chunk: unknown): void => {
      this.#complaints = (this.#complaints + chunk).slice(-KEPT_OUTPUT);
    };
    this.#child.stderr.on("data", keep);
    this.#closed = once(this.#child, "close")
      .catch(keep)
      .then(() => running.delete(this.#child));
  }

  /** Of a server: the URL in its first line. */
  async url(): Promise<string> {
    for await (const line of createInterface(this.#child.stdout)) {
      this.#child.stdout.resume();
      return line.slice(line.indexOf("http"));
    }
    await this.#closed;
    throw this.#failure();
  }

  /** Of a command: all that it prints and how long it ran, if it succeeds. */
  async finish(): Promise<{ output: string; seconds: number }> {
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), COMMAND_MS);
    const [output] = await Promise.all([text(this.#child.stdout), this.#closed]).finally(() => clearTimeout(timer));
    if (this.#child.exitCode !== 0) throw this.#failure();
    return { output, seconds: (performance.now() - this.#started) / 1000 };
  }

  /** From Linux, which asks nothing of the process. `stat` gives user and system time in hundredths, as fields 14 and 15. */
  usage(): Usage {
    this.checkAlive();
    const [stat, status] = ["stat", "status"].map((file) => readFileSync(`/proc/${this.#child.pid}/${file}`, "utf8"));
    const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12);
    return {
      cpuSeconds: (Number(user) + Number(system)) / 100,
      megabytes: (1024 * numberAfter("VmRSS", status)) / 1e6,
    };
  }

  checkAlive(): void {
    if (!running.has(this.#child)) throw this.#failure();
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await this.#closed;
  }

  #failure(): Error {
    const { exitCode, signalCode } = this.#child;
    return new Error(`${this.name} ended with ${exitCode ?? signalCode}: ${this.#complaints.trim()}`);
  }
}

/** The built command. */
export function eddy({ options, sheet }: Context, args: readonly string[], name = args[0]): Program {
  return new Program(name, [process.execPath, ...options.nodeFlags(`${sheet.name} ${name}`), "dist/eddy.js", ...args]);
}

export function python(interpreter: string, args: readonly string[]): Program {
  return new Program(args[0], [interpreter, "bench/peers/speed.py", ...args]);
}
