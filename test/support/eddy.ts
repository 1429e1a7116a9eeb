import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { getPriority } from "node:os";
import { fileURLToPath } from "node:url";

export { eventually } from "./eventually.ts";

export const EDDY = fileURLToPath(new URL("../../dist/eddy.js", import.meta.url));

/** The built command, as a child process. */
export class Eddy {
  stdout = "";
  stderr = "";
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcess;

  constructor(args: string[], variables: Record<string, string> = {}, program = EDDY) {
    // A developer's own settings must not point a test at their servers.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("EDDY_"));
    this.#child = spawn(process.execPath, [program, ...args], {
      env: { ...Object.fromEntries(inherited), ...variables },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child.stdout?.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.#child.stderr?.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.exited = once(this.#child, "close").then(([code]) => code);
  }

  /** The first match on standard output, once there is one. */
  prints(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.stdout);
        if (match) resolve(match[0]);
      };
      this.#child.stdout?.on("data", look);
      look();
      void this.exited.then((code) => reject(new Error(`eddy exited with ${code}: ${this.stderr}`)));
    });
  }

  get priority() {
    return getPriority(this.#child.pid);
  }

  signal(signal: NodeJS.Signals) {
    this.#child.kill(signal);
  }

  end(signal: NodeJS.Signals) {
    this.signal(signal);
    return this.exited;
  }
}
