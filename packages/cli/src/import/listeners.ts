import type { ReadListener } from "./options.ts";
import type { Progress } from "./progress.ts";
import type { Tally } from "./tally.ts";

/** Makes the listener of each file that a command reads. */
export function createListeners(progress: Progress, rejected: Tally): (file: string) => ReadListener {
  const notes = new Set<string>();
  return (file) => ({
    reject: (line, reason) => rejected.add(file, line, reason),
    progress: progress.advance,
    note: (message) => {
      // A year of daily files has one mapping.
      if (!notes.has(message)) progress.log(`${file}: ${message}`);
      notes.add(message);
    },
  });
}
