import { describe, expect, it } from "vitest";
import { engineWith } from "../test-fixtures.ts";

const change = (action, itemId, fields = {}) => ({ kind: "item", action, item: { itemId, ...fields } });
const put = (itemId, fields) => change("put", itemId, fields);
const event = (userId, itemId, type = "purchase", value?) => ({ userId, itemId, type, value });

async function chosen(engine, request) {
  const list = await engine.recommend("ann", { model: "content", ...request });
  return list.filter(({ source }) => source !== "popular").map(({ itemId }) => itemId);
}

describe("content", () => {
  it("scores similar items by the cosine of their TF-IDF profiles", async () => {
    const engine = await engineWith([
      put("a", { tags: ["x", "y"] }),
      put("b", { tags: ["x"] }),
      put("c", { tags: ["z"] }),
    ]);
    const [first] = await engine.recommend("ann", { model: "content", basket: ["a"] });
    const [x, y] = [Math.log(1 + 3 / 2), Math.log(1 + 3)];
    expect(first).toMatchObject({ itemId: "b", score: expect.closeTo(x / Math.hypot(x, y), 8) });
  });

  it.each([
    ["Norwegian", { title: "TØRST, en roman" }, { text: "Om tørst." }, { title: "Kniv" }],
    ["Chinese", { title: "我喜欢绿茶" }, { title: "绿茶很便宜" }, { title: "自行车" }],
    ["Thai", { text: "ฉันชอบกาแฟ" }, { text: "กาแฟร้อน" }, { text: "จักรยาน" }],
    ["categories", { categories: ["tea"] }, { categories: ["tea", "gifts"] }, { categories: ["gifts"] }],
    ["numbers", { attributes: { price: 125 } }, { attributes: { price: 130 } }, { attributes: { price: 9 } }],
  ])("matches by %s", async (_, own, alike, other) => {
    const engine = await engineWith([put("own", own), put("alike", alike), put("other", other)]);
    expect(await chosen(engine, { basket: ["own"] })).toEqual(["alike"]);
  });

  it("follows put, patch and delete", async () => {
    const engine = await engineWith([put("a", { tags: ["x"] }), put("b", { tags: ["x"] }), put("c", { tags: ["y"] })]);
    expect(await chosen(engine, { basket: ["a"] })).toEqual(["b"]);
    await engine.send([change("patch", "c", { tags: ["x"] }), change("delete", "b")]);
    expect(await chosen(engine, { basket: ["a"] })).toEqual(["c"]);
    await engine.send([put("c", { title: "Plain" })]);
    expect(await chosen(engine, { basket: ["a"] })).toEqual([]);
  });

  const films = ["comedy", "horror"].flatMap((tag) => [1, 2, 3].map((k) => put(`${tag}-${k}`, { tags: [tag] })));

  it("gives a sole user untouched items like those they liked, and none like those they disliked", async () => {
    const engine = await engineWith([...films, event("ann", "comedy-1"), event("ann", "horror-1", "dislike")]);
    expect((await chosen(engine, {})).sort()).toEqual(["comedy-2", "comedy-3"]);
  });

  it.each(["hybrid", "content"])("lets %s rank a few untouched items of a large catalogue", async (model) => {
    const many = Array.from({ length: 20_000 }, (_, k) =>
      put(`${k}`, { tags: [k % 2 ? "comedy" : "horror"], categories: k < 20 ? ["new"] : [] }),
    );
    const engine = await engineWith([...films, ...many, event("ann", "comedy-1"), event("bob", "horror-1")]);
    const list = await engine.recommend("ann", { model, category: "new" });
    expect(list.map(({ itemId, source }) => [Number(itemId) % 2, source])).toEqual(new Array(10).fill([1, model]));
  });

  it("predicts a sole user's ratings of untouched items", async () => {
    const engine = await engineWith([
      ...films,
      event("ann", "comedy-1", "rating", 5),
      event("ann", "horror-1", "rating", 1),
    ]);
    const predictions = await engine.predict("ann", ["comedy-2", "horror-2", "unknown"], { model: "content" });
    // The item's mean takes a sixth of each deviation of 2, and the penalty halves the rest.
    const expected = [3 + 5 / 6, 3 - 5 / 6, 3].map((rating) => expect.closeTo(rating, 6));
    expect(predictions.map(({ rating }) => rating)).toEqual(expected);
  });

  it("follows the neighbours in similar items of hybrid, ahead of what is popular", async () => {
    const sales = [event("bob", "comedy-1"), event("bob", "horror-1"), event("eve", "horror-2")];
    const engine = await engineWith([...films, ...sales, change("delete", "comedy-3")]);
    expect(await chosen(engine, { model: "hybrid", basket: ["comedy-1"] })).toEqual(["horror-1", "comedy-2"]);
    expect(await chosen(engine, { model: "hybrid", basket: ["comedy-2"] })).toEqual(["comedy-1"]);
  });
});
