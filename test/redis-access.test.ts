import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasNativeServers } from "./backends/native.ts";
import { run } from "./backends/process.ts";
import { startRedisCluster } from "./backends/redis-cluster.ts";
import { type RedisNode, startRedisNode } from "./backends/redis-node.ts";
import { eventually } from "./support/eddy.ts";
import { siteFor } from "./support/site.ts";
import { Stream } from "./support/stream.ts";

const PASSWORD = "s3cret/p@ss";
const manual = readFileSync(new URL("../docs/redis.md", import.meta.url), "utf8");
const [rule, clusterRule] = [...manual.matchAll(/^ACL SETUSER eddy (.+)$/gm)].map(([, words]) => words);

describe.runIf(await hasNativeServers()).each(["server", "cluster"])("a Redis %s with TLS and an ACL", (kind) => {
  let folder: string;
  let nodes: RedisNode[] = [];
  const file = (name: string) => join(folder, name);

  /** Signed by the test's own authority, unless it is that. */
  function certify(name: string, ...options: string[]) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", file(`${name}.key`)];
    return run("openssl", "req", "-x509", ...key, "-subj", `/CN=${name}`, "-out", file(`${name}.pem`), ...options);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "eddy-tls-"));
    await certify("ca");
    // It names no address, although a cluster's nodes announce only those.
    await certify("node", "-CA", file("ca.pem"), "-CAkey", file("ca.key"), "-addext", "subjectAltName=DNS:localhost");
    const settings = (port: string) => [
      ...["--port", "0", "--tls-port", port, "--tls-cluster", "yes", "--tls-ca-cert-file", file("ca.pem")],
      ...["--tls-cert-file", file("node.pem"), "--tls-key-file", file("node.key")],
    ];
    const [ca, cert, key] = ["ca.pem", "node.pem", "node.key"].map((name) => readFileSync(file(name)));
    const access = { tls: { ca, cert, key, servername: "localhost" } };
    nodes =
      kind === "cluster" ? await startRedisCluster(0, settings, access) : [await startRedisNode(settings, access)];
  });

  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop()));
    rmSync(folder, { recursive: true });
  });

  const everyNode = (...command: [string, ...string[]]) =>
    Promise.all(nodes.map(({ client }) => client.call(...command)));

  async function allow(namespace: string) {
    const words = `${rule} ${kind === "cluster" ? clusterRule : ""}`.replaceAll("eddy:", `${namespace}:`);
    await everyNode("ACL", "SETUSER", "eddy", "reset", ...words.replace("PASSWORD", PASSWORD).trim().split(" "));
    await everyNode("ACL", "LOG", "RESET");
  }

  function url({ password = PASSWORD, host = "localhost", port = nodes[0].port, ca = `&ca=${file("ca.pem")}` } = {}) {
    return `rediss://eddy:${encodeURIComponent(password)}@${host}:${port}?cert=${file("node.pem")}&key=${file("node.key")}${ca}`;
  }

  test("the documented rule is enough, and a changed password is named but never logged", async (context) => {
    const site = siteFor(context, "kafka");
    const stream = new Stream();
    await allow(site.namespace);
    const api = await site.start("serve", "--redis", url(), "--log-level", "debug");
    await api.write("POST", "/v1/events", stream.events(300));
    await stream.expectHeldBy(api);
    const denied = (await everyNode("ACL", "LOG")).flat();
    expect(denied.filter((entry) => !entry.includes("client|setinfo"))).toEqual([]);

    await everyNode("ACL", "SETUSER", "eddy", "resetpass", ">another");
    await everyNode("CLIENT", "KILL", "USER", "eddy");
    await eventually(async () => expect((await api.call("GET", "/readyz")).body.detail).toMatch(/password is wrong/));
    await everyNode("ACL", "SETUSER", "eddy", `>${PASSWORD}`);
    await api.ready();
    await api.write("POST", "/v1/events", stream.events(100));
    await stream.expectHeldBy(api);
    expect(api.eddy.stdout + api.eddy.stderr).not.toContain("s3cret");
  });

  test.runIf(kind === "server")("each refusal at the start is one line, with no secret", async (context) => {
    const site = siteFor(context, "kafka");
    await allow("another");
    const refusals: [string, RegExp][] = [
      [url({ ca: "" }), /self.signed certificate|unable to verify/],
      [url({ host: "127.0.0.1" }), /does not match certificate/],
      [url({ ca: "&ca=s3cret" }), /must name PEM files/],
      [url({ password: "wrong-s3cret" }), /password is wrong/],
      [url(), /NOPERM.*docs\/redis.md/],
    ];
    for (const [redis, cause] of refusals) {
      const { code, stderr } = await site.run(["serve", ...site.flags, "--port", "0", "--redis", redis]);
      expect([code, ...stderr.trim().split("\n")]).toEqual([1, expect.stringMatching(cause)]);
      expect(stderr).not.toContain("s3cret");
    }
  });
});
