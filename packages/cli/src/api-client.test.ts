import { expect, test } from "vitest";
import { ApiClient } from "./api-client.ts";

test.each([
  [{ url: "http://ali:s3cret@127.0.0.1:1" }, "--url"],
  [{ url: "ali:s3cret@127.0.0.1:1" }, "--url"],
  [{ url: "http://127.0.0.1:1/?key=s3cret" }, "--url"],
  [{ url: "http://127.0.0.1:1", key: "s3cret\nmore" }, "--key"],
])("%j is refused without being quoted", (options, flag) => {
  expect(() => new ApiClient(options)).toThrow(new RegExp(`^${flag} (?!.*s3cret)`, "s"));
});
