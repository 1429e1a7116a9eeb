import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Api } from "./support/api.ts";
import { Eddy } from "./support/eddy.ts";
import { siteFor } from "./support/site.ts";

const folder = mkdtempSync(join(tmpdir(), "eddy-package-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Without this checkout's tools, which the npm that runs the tests puts on the path. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|npm_config_local_prefix)$/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((entry) => !entry.includes("node_modules/.bin"))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function install(name, source) {
  const shop = join(folder, name);
  mkdirSync(shop);
  writeFileSync(join(shop, "package.json"), "{}");
  await run(shop, "npm", "install", source);
}

// Packing builds, so it is done in a copy: the other tests are running this checkout's dist/.
beforeAll(async () => {
  const copy = join(folder, "checkout");
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(copy, file));
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) => run(copy, "git", ...settings.flatMap((setting) => ["-c", setting]), ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-verify", "--message", "The working tree");
  await Promise.all([
    install("git", `git+${pathToFileURL(copy)}`),
    run(copy, "npm", "pack", "--silent").then((name) => install("tarball", join(copy, name.trim()))),
  ]);
}, 900_000);

describe.each(["tarball", "git"])("installed from a %s", (name) => {
  const shop = join(folder, name);
  const start = (...args) => {
    const eddy = new Eddy([...args, "--port", "0"], { TMPDIR: folder }, join(shop, "node_modules/.bin/eddy"));
    onTestFinished(() => eddy.end("SIGKILL"));
    return eddy;
  };

  test("the demo serves the dashboard, and lists that the SIMD kernel scores", async () => {
    const url = new URL(await start("demo").prints(/http:\S+recommendations[^']+/));
    const api = new Api(url.origin);
    const query = { userId: url.searchParams.get("userId"), model: "factors", explore: 0 };
    const { items } = await api.get("/v1/recommendations", query);
    expect(items.map(({ source }) => source)).toEqual(Array(10).fill("factors"));
    const page = await api.get("/");
    const parts = [...page.matchAll(/(?:src|href)="([^"]*dashboard\/[^"]+)"/g)].map(
      ([, path]) => new URL(path, url.origin),
    );
    expect(parts.map(String).join()).toMatch(/\.js/);
    for (const { pathname } of parts) await api.get(pathname);
  });

  test("the client writes to and reads from a server on Kafka and Redis", async (context) => {
    const url = await start("serve", ...siteFor(context, "kafka").flags).prints(/http:\S+(?=\n)/);
    const api = new Api(url);
    await api.ready();
    await api.write("POST", "/v1/events", { userId: "ali", itemId: "teapot", type: "purchase" });
    const script = `import { EddyClient } from "eddy-recommender/client";
      const { items } = await new EddyClient({ url: process.argv[1] }).recommendations({ userId: "bo" });
      console.log(items[0].itemId);`;
    expect(await run(shop, process.execPath, "--input-type=module", "--eval", script, url)).toBe("teapot\n");
  });

  test("npx runs it, and the licences have come along", async () => {
    expect(await run(shop, "npx", "--no", "--", "eddy", "--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
    const read = (file) => readFileSync(join(shop, "node_modules/eddy-recommender", file), "utf8");
    expect(read("LICENSE")).toContain("MIT");
    const licences = read("dist/third-party-licences.txt");
    expect(licences).toContain(readFileSync("node_modules/kafkajs/LICENSE", "utf8").trim());
    for (const library of ["fastify", "assemblyscript", "@fontsource-variable/inter"])
      expect(licences).toContain(`===== ${library} `);
  });
});
