import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../context.ts";
import { python, scratchFolder } from "../harness/program.ts";
import { FIGURES } from "../report/figures.ts";
import { eventsOf, type Stream } from "../workloads.ts";

/** More than its time box gets through. */
const OFFERED_EVENTS = 300_000;

export async function measureRtrec({ sheet, options }: Context, interpreter: string, stream: Stream): Promise<void> {
  const path = join(scratchFolder(), "events.json");
  writeFileSync(path, JSON.stringify(eventsOf(stream, 0, OFFERED_EVENTS)));
  const { output } = await python(interpreter, ["rtrec", path, String(options.seconds)]).finish();
  const { events, seconds, weights } = JSON.parse(output);
  sheet.add(FIGURES.rtrec, events / seconds, `the first ${events} events, from which it learned ${weights} weights`);
}
