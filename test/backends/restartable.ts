import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Launched, launch, launchProcess } from "./process.ts";

/** A native server that can be killed, frozen and started again on the same data and port. */
export class Restartable {
  #running: Launched | undefined;

  /** `prepare` fills the scratch folder and gives the command. */
  static async start(
    name: string,
    ready: string,
    prepare: (folder: string) => Promise<string[]>,
  ): Promise<Restartable> {
    const folder = await mkdtemp(join(tmpdir(), `eddy-${name.toLowerCase()}-`));
    // The folder outlasts each run of the server, so it has a watchdog of its own.
    const remove = await launch(folder, ["sh", "-c", "echo kept; exec tail -f /dev/null"], "kept", folder);
    try {
      const command = await prepare(folder);
      const server = new Restartable(() => launchProcess(name, command, ready), remove);
      await server.restart();
      return server;
    } catch (error) {
      await remove();
      throw error;
    }
  }

  private constructor(
    private readonly run: () => Promise<Launched>,
    private readonly remove: () => Promise<void>,
  ) {}

  signal(signal: NodeJS.Signals): void {
    this.#running?.signal(signal);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    this.signal(signal);
    await this.#running?.exited;
    this.#running = undefined;
  }

  async restart(): Promise<void> {
    this.#running = await this.run();
  }

  async stop(): Promise<void> {
    await this.#running?.stop();
    await this.remove();
  }
}
