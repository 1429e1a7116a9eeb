import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { timestampSchema } from "./timestamp.ts";

afterEach(() => vi.unstubAllEnvs());

test("an instant reads the same in every form", async () => {
  const instant = fc.integer({ min: 1e11, max: 4e12 });
  const property = fc.property(instant, (time) => {
    const iso = new Date(time).toISOString();
    const inIndia = new Date(time + 5.5 * 3_600_000).toISOString().replace("Z", "+05:30");
    const forms = [time, time / 1000, String(time), String(time / 1000), iso, iso.replace("T", " "), inIndia];
    expect(forms.map((form) => timestampSchema.parse(form))).toEqual(forms.map(() => time));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000, examples: [[1_700_000_001_001]] });
});

test("a date with no zone is UTC, wherever the machine is", () => {
  vi.stubEnv("TZ", "America/New_York");
  expect(timestampSchema.parse("2027-01-02T08:00")).toBe(Date.UTC(2027, 0, 2, 8));
  expect(timestampSchema.parse("2027-01-02")).toBe(Date.UTC(2027, 0, 2));
});

test.each([
  ["02/01/2027", /ISO 8601/],
  ["2027-02-30", /ISO 8601/],
  ["2027-01-02T25:00Z", /ISO 8601/],
  ["2027-01-02T08:00+99:00", /ISO 8601/],
  ["20270102", /ISO 8601/],
  ["", /ISO 8601/],
  [true, /ISO 8601/],
  [-1, /negative/],
  [1_700_000_000_000_000, /not smaller units/],
])("%j is refused, with the cause", (stamp, cause) => {
  expect(timestampSchema.safeParse(stamp).error?.issues).toMatchObject([{ message: expect.stringMatching(cause) }]);
});
