import { pino } from "pino";
import { afterEach, expect, test, vi } from "vitest";
import { Watchers } from "../store/watchers.ts";
import { Follower } from "./follower.ts";

afterEach(() => vi.useRealTimers());

async function follow(paceMs) {
  vi.useFakeTimers();
  const watchers = new Watchers();
  const followed = [];
  const store = { watch: (listener) => watchers.add(listener) };
  const follower = new Follower(store, ["a", "b"], async (shard) => followed.push(shard), pino(), paceMs);
  /** The shards that are followed within so long of some commits. */
  const after = async (ms, ...commits) => {
    for (const shard of commits) watchers.notify(shard);
    await vi.advanceTimersByTimeAsync(ms);
    return followed.splice(0);
  };
  await after(0);
  return { follower, after };
}

test("a commit after a silence is followed at once, and those that come soon after it together", async () => {
  const { after } = await follow(40);
  expect(await after(0, "a")).toEqual([0]);
  expect(await after(30, "b", "a", "b", "other")).toEqual([]);
  expect(await after(10)).toEqual([1, 0]);
  expect(await after(100)).toEqual([]);
  expect(await after(0, "b")).toEqual([1]);
});

test("catching up does not wait for the pace", async () => {
  const { follower, after } = await follow(1000);
  await after(0, "a");
  await follower.catchUp();
  expect(await after(0)).toEqual([0, 1]);
});

test("with no hints every shard is still looked at, until the follower stops", async () => {
  const { follower, after } = await follow(40);
  expect(await after(5000)).toEqual([0, 1, 0, 1]);
  await follower.stop();
  expect(vi.getTimerCount()).toBe(0);
});
