import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EddyClient } from "./index.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const answer = (status, body = {}, headers = {}) => Response.json(body, { status, headers });
const view = (itemId) => ({ itemId, type: "view" });

/** A client whose every request is answered by `serve`. */
function setUp(serve, options = {}) {
  const [calls, lost] = [[], []];
  vi.stubGlobal("fetch", async (url, { body, headers, signal }) => {
    calls.push({ url, body: body && JSON.parse(body), bearer: headers.authorization, time: Date.now(), signal });
    return serve(calls.at(-1), calls.length);
  });
  const onError = (error, events) => lost.push(...events.map(({ itemId }) => [itemId, error.message]));
  return { eddy: new EddyClient({ url: "http://eddy.test/", userId: "ali", onError, ...options }), calls, lost };
}

test("events wait for each other, and go in order in batches", async () => {
  const { eddy, calls } = setUp(() => answer(202), { batchSize: 3 });
  const sent = () => calls.map(({ body }) => body.map(({ itemId }) => itemId).join(""));
  for (const itemId of "ab") eddy.track(view(itemId));
  await vi.advanceTimersByTimeAsync(999);
  expect(sent()).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  for (const itemId of "cdef") eddy.track(view(itemId));
  await eddy.flush();
  expect(sent()).toEqual(["ab", "cde", "f"]);
});

test("a retry sends the same ids, no sooner than Retry-After", async () => {
  const { eddy, calls, lost } = setUp((_, count) =>
    count === 1 ? answer(429, {}, { "retry-after": "30" }) : answer(202),
  );
  eddy.track(view("a"));
  eddy.track(view("a"));
  await vi.runAllTimersAsync();
  expect([calls.length, calls[1].body, lost]).toEqual([2, calls[0].body, []]);
  expect(new Set(calls[0].body.map(({ id }) => id)).size).toBe(2);
  expect(calls[1].time - calls[0].time).toBeGreaterThanOrEqual(30_000);
});

test("through any faults, each event is accepted or reported, and a bad one takes no other with it", async () => {
  const kinds = fc.array(fc.constantFrom("good", "good", "named", "unnamed"), { maxLength: 30, size: "max" });
  const faults = fc.array(fc.constantFrom(0, 202, 429, 503), { maxLength: 10 });
  const property = fc.property(kinds, faults, async (kinds, faults) => {
    const accepted = [];
    const serve = ({ body }, count) => {
      const fault = faults[count - 1] ?? 202;
      if (fault !== 202) return fault ? answer(fault) : Promise.reject(new TypeError("fetch failed"));
      if (body.some(({ type }) => type === "unnamed")) return answer(413);
      const errors = body.flatMap(({ type }, index) =>
        type === "named" ? { field: `[${index}].type`, message: "bad" } : [],
      );
      if (errors.length === 0) accepted.push(...body.map(({ itemId }) => itemId));
      return errors.length > 0 ? answer(400, { errors }) : answer(202);
    };
    const { eddy, lost } = setUp(serve, { batchSize: 12 });
    for (const [itemId, type] of kinds.entries()) eddy.track({ itemId, type });
    await vi.runAllTimersAsync();
    const indexes = [...kinds.keys()];
    expect(accepted.toSorted()).toEqual(indexes.filter((index) => kinds[index] === "good").toSorted());
    expect([...accepted, ...lost.map(([itemId]) => itemId)].toSorted()).toEqual(indexes.toSorted());
  });
  await fc.assert(property, { seed: 1 });
});

test("what cannot be written, queued or delivered is reported", async () => {
  const { eddy, calls, lost } = setUp(() => answer(503, { detail: "down" }), { maxQueue: 1, retries: 2 });
  eddy.track({ ...view("a"), value: 1n });
  eddy.track(view("b"));
  eddy.track(view("c"));
  await vi.runAllTimersAsync();
  expect(lost).toEqual([
    ["a", expect.stringContaining("BigInt")],
    ["c", "1 events are waiting already"],
    ["b", "down"],
  ]);
  expect(calls).toHaveLength(3);
});

test("one token serves all calls until it is old or refused", async () => {
  let issued = 0;
  let least = 1;
  const token = async () => `${++issued}.${btoa(JSON.stringify({ iat: 0, exp: 100 }))}.signature`;
  const { eddy } = setUp(({ bearer }) => answer(Number(/\d+/.exec(bearer)) >= least ? 200 : 401), { token });
  const issuedAfterCalls = () => Promise.all([eddy.history(), eddy.recommendations()]).then(() => issued);
  expect(await issuedAfterCalls()).toBe(1);
  vi.advanceTimersByTime(80_000);
  expect(await issuedAfterCalls()).toBe(2);
  least = 3;
  expect(await issuedAfterCalls()).toBe(3);
  least = 100;
  await expect(eddy.history()).rejects.toMatchObject({ name: "EddyError", status: 401 });
  expect(issued).toBe(4);
});

test("a read fails rather than sit out a long Retry-After", async () => {
  const { eddy } = setUp(() => answer(429, {}, { "retry-after": "30" }));
  await expect(eddy.recommendations()).rejects.toMatchObject({ status: 429, retryAfterMs: 30_000 });
});

test("a server or a token source that never answers is given up", async () => {
  vi.useRealTimers();
  const hang = ({ signal }) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  await expect(setUp(hang, { timeoutMs: 1 }).eddy.history()).rejects.toThrow("timeout");
  const token = () => new Promise(() => {});
  await expect(setUp(hang, { timeoutMs: 1, token }).eddy.history()).rejects.toThrow("no token came");
});

test("a key that is no header is refused without being quoted", () => {
  expect(() => setUp(answer, { key: "a-secret\nline" })).toThrow(
    /^the key must be ASCII, with no spaces or line ends$/,
  );
});
