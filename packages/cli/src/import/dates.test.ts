import { expect, test } from "vitest";
import { createDateReader } from "./dates.ts";

test.each([
  ["2011-03-14 08:26:00", "2011-03-14T08:26:00Z"],
  ["2011-03-14T08:26:00.5+01:00", "2011-03-14T08:26:00.5+01:00"],
  ["2011/3/14", "2011-03-14"],
  ["14.03.2011 8:26", "2011-03-14T08:26:00Z"],
  ["3/14/2011 12:05 AM", "2011-03-14T00:05:00Z"],
  ["March 4th, 2011 at 1:05 pm", "2011-03-04T13:05:00Z"],
  ["Fri, 04 Mar 2011 08:26:00 GMT", "2011-03-04T08:26:00Z"],
  ["4-Mar-11", "2011-03-04"],
  ["20110304082600", "2011-03-04T08:26:00Z"],
  ["964,982,703", "964982703"],
  ["2011-02-30", undefined],
  ["2011-03-04 08:26 EST", undefined],
  ["40616", undefined],
])("%s reads as %s", (text, expected) => {
  expect(createDateReader(undefined)(text)).toBe(expected);
});

test("a date with two readings needs an order", () => {
  expect(() => createDateReader(undefined)("03/04/2011")).toThrow("2011-04-03 with --date-order dmy");
  expect(createDateReader("dmy")("03/04/2011")).toBe("2011-04-03");
  expect(createDateReader("mdy")("03/04/11")).toBe("2011-03-04");
  expect(createDateReader("mdy")("14/03/2011")).toBeUndefined();
});
