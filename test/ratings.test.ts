import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually } from "./support/eddy.ts";
import { range } from "./support/records.ts";
import { BACKENDS, type Service, Site, siteFor } from "./support/site.ts";

const rate = (userId, itemId, value) => ({ userId, itemId, type: "rating", value });

// Centred, Ada is (1, -1), Ben is (2, -1, 0, -1) and Cai is (-2, 2, 0, 0).
const TEAS = Object.entries({ ada: [4, 2], ben: [5, 2, 3, 2], cai: [1, 5, 3, 3] }).flatMap(([userId, values]) =>
  values.map((value, k) => rate(userId, ["assam", "bancha", "chai", "dragon well"][k], value)),
);

describe("the routes for ratings", () => {
  let site: Site;
  let api: Service;

  beforeAll(async () => {
    site = new Site("embedded");
    api = await site.start("serve");
    await api.ready();
    await api.write("POST", "/v1/events", TEAS);
  });
  afterAll(() => site.close());

  test("similar users come nearest first, with their correlations", async () => {
    const { users } = await api.get("/v1/similar-users", { userId: "ada" });
    expect(users).toEqual([
      { userId: "ben", correlation: expect.closeTo(Math.sqrt(3) / 2, 9), overlap: 2, score: expect.any(Number) },
      { userId: "cai", correlation: expect.closeTo(-1, 9), overlap: 2, score: expect.any(Number) },
    ]);
    expect(await api.get("/v1/similar-users", { userId: "ada", n: 1 })).toEqual({ users: [users[0]] });
    expect(await api.get("/v1/similar-users", { userId: "nobody" })).toEqual({ users: [] });
  });

  test("predictions come in the order asked", async () => {
    const query = { userId: "ada", itemId: ["dragon well", "chai"], model: "user-knn", k: 1 };
    expect((await api.get("/v1/predictions", query)).predictions).toEqual([
      { itemId: "dragon well", rating: 2 },
      { itemId: "chai", rating: 3 },
    ]);
  });

  test("a list of user-knn comes from the user's neighbours", async () => {
    const { items } = await api.get("/v1/recommendations", { userId: "ada", model: "user-knn", explore: 0, n: 1 });
    expect(items).toMatchObject([{ itemId: "chai", source: "user-knn" }]);
  });

  test("an unknown user and item are a cold start", async () => {
    expect(await api.get("/v1/predictions", { userId: "nobody", itemId: "nothing" })).toEqual({
      predictions: [{ itemId: "nothing", rating: expect.closeTo(3) }],
    });
  });

  test.each([
    ["/v1/predictions", { userId: "ada", itemId: "chai", model: "trending" }, /^model: .* can predict: .*user-knn/],
    ["/v1/predictions", { userId: "ada", itemId: "chai", k: 0 }, /^k: /],
    ["/v1/predictions", { userId: "ada" }, /^itemId: is required/],
    ["/v1/similar-users", { userId: "ada", model: "popular" }, /^model: .* can compare users: .*user-knn/],
    ["/v1/similar-users", {}, /^userId: is required/],
  ])("%s refuses %o", async (path, query, detail) => {
    expect(await api.call("GET", path, query)).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(detail) },
    });
  });
});

test.for(BACKENDS)("an idle updater rehearses, and queries see the result, %s", async (backend, context) => {
  const site = siteFor(context, backend);
  const writer = await site.start("serve");
  const reader = backend === "kafka" ? await site.start("query") : writer;
  await Promise.all([writer.ready(), reader.ready()]);
  // Every item and user has the same mean, so only factors can tell the two camps apart.
  const camps = range(60).flatMap((user) =>
    range(30)
      .filter((item) => item % 5 !== user % 5)
      .map((item) => rate(`u${user}`, `i${item}`, (user + item) % 2 ? 1 : 5)),
  );
  await writer.write("POST", "/v1/events", camps);
  await eventually(async () => {
    const query = { userId: "u0", itemId: ["i10", "i15"], model: "factors" };
    const [loved, hated] = (await reader.get("/v1/predictions", query)).predictions;
    expect(loved.rating - hated.rating).toBeGreaterThan(2.5);
  });
  expect((await reader.get("/v1/status")).lag).toBe(0);
});
