import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { LIMITS } from "@eddy/contracts";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BodyReader, STALL_MS } from "./body-reader.ts";
import { faultOfShape } from "./json-shape.ts";
import { problemOf, start } from "./server.fixture.ts";

const KIB = 1024;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("bodies", () => {
  /** Sends the first bytes of a body, and leaves it open. */
  async function begin(reader, bytes, announced = 100 * KIB) {
    const stream = new PassThrough();
    const outcome = reader.read(stream, announced).then(
      ({ length }) => length,
      ({ status }) => status,
    );
    stream.write(Buffer.alloc(bytes));
    await setImmediate();
    return { stream, outcome };
  }

  async function whole(reader, bytes) {
    const { stream, outcome } = await begin(reader, bytes, bytes);
    stream.end();
    return outcome;
  }

  test("arrive unchanged, however they are cut", async () => {
    const reader = new BodyReader(1000 * KIB, 1000 * KIB);
    const chunks = fc.array(fc.uint8Array({ maxLength: 3000, size: "max" }), { maxLength: 20 });
    const property = fc.property(chunks, fc.boolean(), async (chunks, announce) => {
      const [stream, sent] = [new PassThrough(), Buffer.concat(chunks)];
      const reading = reader.read(stream, announce ? sent.length : Number.NaN);
      for (const chunk of chunks) stream.write(chunk);
      stream.end();
      return sent.equals(await reading);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("that are only announced hold nothing", async () => {
    const reader = new BodyReader(100 * KIB, 100 * KIB);
    for (let sender = 0; sender < 50; sender++) await begin(reader, 1);
    expect(await whole(reader, 100 * KIB)).toBe(100 * KIB);
  });

  test("with no announced length are held to the limit too", async () => {
    expect(await (await begin(new BodyReader(KIB, KIB), KIB + 1, Number.NaN)).outcome).toBe(413);
  });

  test.each([
    ["ends", (stream) => stream.end(), 99 * KIB],
    ["hangs up", (stream) => stream.destroy(), 400],
    ["stalls", () => vi.advanceTimersByTime(STALL_MS), 408],
  ])("past the budget are refused, small ones aside, until the sender who holds it %s", async (_, act, outcome) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const reader = new BodyReader(100 * KIB, 150 * KIB);
    const holder = await begin(reader, 99 * KIB);
    expect([await whole(reader, 100 * KIB), await whole(reader, KIB)]).toEqual([503, KIB]);
    act(holder.stream);
    expect([await holder.outcome, await whole(reader, 100 * KIB)]).toEqual([outcome, 100 * KIB]);
  });
});

test("nesting is measured as the parser sees it, whatever the strings hold", async () => {
  const depthOf = (value) => (Object(value) === value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0);
  const tricky = fc.string({ unit: fc.constantFrom(...'[]{},"\\ø') });
  const property = fc.property(fc.jsonValue({ maxDepth: 3 }), tricky, (value, text) => {
    const inner = { [text]: text, value };
    const wrapped = (times) => Buffer.from(`${"[".repeat(times)}${JSON.stringify(inner)}${"]".repeat(times)}`);
    const room = LIMITS.nesting - depthOf(inner);
    expect([faultOfShape(wrapped(room)), faultOfShape(wrapped(room + 1))]).toEqual([
      undefined,
      "must be nested at most 64 deep",
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a refusal does not grow with the names that were sent", async () => {
  const { server } = await start();
  const names = Array.from({ length: 300 }, (_, index) => `${index}${"x".repeat(300)}=1`);
  const response = await server.inject(`/unscoped?${names.join("&")}`);
  expect(problemOf(response, 400).detail).toMatch(/and 295 more$/);
  expect(response.body.length).toBeLessThan(20_000);
  expect((await server.inject(`/${"x".repeat(50_000)}`)).body.length).toBeLessThan(300);
});

test("work is refused while the event loop stays behind, and not for one long pause", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const { server } = await start();
  const statusAfter = async (...turns) => {
    for (const ms of turns) {
      await server.inject("/healthz");
      now += ms;
      vi.advanceTimersToNextTimer();
    }
    return (await server.inject("/users?userId=a")).statusCode;
  };
  expect(await statusAfter(60_000, 100, 2000, 100, ...Array(50).fill(900))).toBe(200);
  expect(await statusAfter(...Array(5).fill(2000))).toBe(503);
  for (const url of ["/healthz", "/metrics"]) expect((await server.inject(url)).statusCode).toBe(200);
  expect(await statusAfter(100)).toBe(200);
});
