import { pino } from "pino";
import { expect, test } from "vitest";
import { AppendQueue } from "./append-queue.ts";
import { Outage } from "./outage.ts";

test("tells writers to hold off while 32 MB wait behind a broker that hangs", async () => {
  let answer = (_offset: number) => {};
  const answered = new Promise<number>((resolve) => {
    answer = resolve;
  });
  const outage = new Outage("append", pino({ level: "silent" }));
  const queue = new AppendQueue(() => answered, outage, new AbortController().signal);
  const entry = { value: Buffer.alloc(900_000) };
  void queue.append([entry]);
  expect(queue.trouble).toBeUndefined();
  void queue.append(Array(40).fill(entry));
  expect(queue.trouble).toBe("Cannot append: Kafka is not keeping up");
  answer(0);
  await queue.idle();
  expect(queue.trouble).toBeUndefined();
});
