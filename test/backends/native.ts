import { requireJava } from "./kafka.ts";
import { run } from "./process.ts";
import { redisServer } from "./redis-install.ts";

/** Tests that kill, freeze or configure servers start them natively, which a machine with only Docker cannot. */
export function hasNativeServers(): Promise<boolean> {
  return Promise.all([requireJava(), run("mvn", "--version"), redisServer()]).then(
    () => true,
    (error: Error) => {
      console.warn(`Skipping the tests that need Java 25, Maven and redis-server: ${error.message}`);
      return false;
    },
  );
}
