/** Appends and commits in the folder given until it is killed, printing each round once it is confirmed. */
import { pino } from "pino";
import { openEmbedded } from "../../packages/runtime/src/embedded/index.ts";

const { log, store } = await openEmbedded({ folder: process.argv[2], logger: pino({ level: "silent" }) });
await log.ensure("events", 1);
const lease = await store.acquire("s");
for (let round = 1; ; round++) {
  const value = Buffer.from(String(round));
  await log.append("events", 0, [{ value }]);
  await lease.commit(Array.from({ length: 2000 }, (_, index) => ({ table: "t", field: String(index), value })));
  console.log(round);
}
