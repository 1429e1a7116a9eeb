import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";

/**
 * Runs a command until the script's input closes, then removes the scratch folder, if any. The kernel closes that
 * pipe however the parent ends, even on SIGKILL, which no signal handler could match.
 */
const WATCHDOG = `
scratch=$1; shift
exec 3<&0
"$@" & child=$!
echo $child >&4
(read -r _ <&3; kill -9 $child) >/dev/null 2>&1 & watcher=$!
exec >/dev/null 2>&1 # Reporting the kill to a parent that is gone would raise SIGPIPE before the clean-up.
wait $child; status=$?
kill $watcher
[ -z "$scratch" ] || rm -rf "$scratch"
exit $status`;

const KEPT_OUTPUT = 8_000;
const START_TIMEOUT_MS = 120_000;

/** A running Kafka or Redis. */
export interface Server {
  /** `host:port` for Kafka, a URL for Redis. */
  address: string;
  stop(): Promise<void>;
}

function supervise(command: string[], scratch = "") {
  // Its own process group keeps a terminal's Ctrl-C from killing the watchdog before it has cleaned up.
  const child = spawn("sh", ["-c", WATCHDOG, "watchdog", scratch, ...command], {
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "ignore", "pipe"],
  }) as ChildProcessWithoutNullStreams;
  let output = "";
  const keep = (chunk: unknown) => {
    output = (output + chunk).slice(-KEPT_OUTPUT);
  };
  child.stdout.on("data", keep);
  child.stderr.on("data", keep);
  child.on("error", keep);
  const exited = new Promise<number | null>((resolve) => child.once("close", resolve));
  return { child, exited, output: () => output.trim() };
}

/** Runs a command to its end and returns the tail of its output. */
export async function run(...command: string[]): Promise<string> {
  const { exited, output } = supervise(command);
  if ((await exited) !== 0) throw new Error(`${command[0]} failed: ${output()}`);
  return output();
}

export interface Launched {
  /** Kills the server, and removes its scratch folder. */
  stop(): Promise<void>;
  signal(signal: NodeJS.Signals): void;
  exited: Promise<unknown>;
}

/** Starts a server and waits until it logs `ready`. Returns the function that kills it and removes `scratch`. */
export async function launch(name: string, command: string[], ready: string, scratch: string): Promise<Server["stop"]> {
  return (await launchProcess(name, command, ready, scratch)).stop;
}

export async function launchProcess(name: string, command: string[], ready: string, scratch = ""): Promise<Launched> {
  const { child, exited, output } = supervise(command, scratch);
  const announced = once(child.stdio[4] as Readable, "data");
  const stop = async () => {
    child.stdin.destroy();
    await exited;
  };
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (what: string) => reject(new Error(`${name} ${what}:\n${output()}`));
      const check = () => {
        if (!output().includes(ready)) return;
        child.stdout.off("data", check);
        resolve();
      };
      child.stdout.on("data", check);
      exited.then(() => fail("exited while starting"));
      timer = setTimeout(fail, START_TIMEOUT_MS, `was not ready after ${START_TIMEOUT_MS / 1000} s`);
    });
    const pid = Number(await announced);
    return { stop, exited, signal: (signal) => void process.kill(pid, signal) };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
