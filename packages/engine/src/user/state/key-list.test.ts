import { keyOf } from "@eddy/models";
import { expect, it } from "vitest";
import { KeyList } from "./key-list.ts";

it("finds every key at its place, and no other key, at every size", () => {
  const keys = Array.from({ length: 600 }, (_, k) => keyOf(String(k)));
  const list = new KeyList();
  for (const [place, key] of keys.entries()) {
    expect(list.placeOf(key)).toBe(-1);
    expect(list.push(key)).toBe(place);
    expect(list.keys.map((listed) => list.placeOf(listed))).toEqual([...list.keys.keys()]);
  }
});
