import { readFileSync } from "node:fs";
import kafkajs, { type AclEntry, type Admin, type Kafka } from "kafkajs";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { type SecuredKafka, startSecuredKafka } from "./backends/secured-kafka.ts";
import { Api } from "./support/api.ts";
import { eventually } from "./support/eddy.ts";
import { Site } from "./support/site.ts";

const PASSWORD = "correct-horse-9";
const site = new Site("kafka");
const { namespace } = site;
const config = site.file("eddy.yaml", "sources: [{ topic: tracking, preset: segment }]");
const common = ["--namespace", namespace, "--shards", "1", "--config", config, "--redis", inject("redis")];
const serve = ["serve", ...common, "--port", "0", "--log-level", "debug"];
let broker: SecuredKafka;
let kafka: Kafka;
let admin: Admin;

const scram = (changes = {}) => ({
  EDDY_KAFKA: broker.sasl,
  EDDY_KAFKA_CA: broker.file("ca.crt"),
  EDDY_KAFKA_SASL: "scram-sha-512",
  EDDY_KAFKA_USER: "eddy",
  EDDY_KAFKA_PASSWORD: PASSWORD,
  ...changes,
});
const NO_SASL = { EDDY_KAFKA_SASL: "", EDDY_KAFKA_USER: "", EDDY_KAFKA_PASSWORD: "" };
const certified = (name: string) =>
  scram({
    ...NO_SASL,
    EDDY_KAFKA: broker.mutual,
    EDDY_KAFKA_CERT: broker.file(`${name}.crt`),
    EDDY_KAFKA_KEY: broker.file(`${name}.key`),
  });

/** The lines under a heading of `eddy topics`, each as the values of its flags. */
async function printed(heading: string) {
  const { stdout } = await site.run(["topics", ...common]);
  const lines =
    stdout
      .split("\n\n")
      .find((part) => part.startsWith(heading))
      ?.split("\n")
      .slice(1) ?? [];
  return lines.map((line) => [...line.matchAll(/--(\S+) (\S+)/g)].map(([, flag, value]) => ({ flag, value })));
}

function allow(resource: string, resourceName: string, operation: string): AclEntry {
  const constant = (text: string) => text.replace(/\B(?=[A-Z])/, "_").toUpperCase();
  return {
    resourceType: kafkajs.AclResourceTypes[constant(resource)],
    resourceName,
    resourcePatternType: kafkajs.ResourcePatternTypes.LITERAL,
    principal: "User:eddy",
    host: "*",
    operation: kafkajs.AclOperationTypes[constant(operation)],
    permissionType: kafkajs.AclPermissionTypes.ALLOW,
  };
}

beforeAll(async () => {
  broker = await startSecuredKafka(PASSWORD);
  kafka = new kafkajs.Kafka({ brokers: [broker.open], logLevel: kafkajs.logLevel.NOTHING, connectionTimeout: 10_000 });
  admin = kafka.admin();
  await admin.connect();
  const acl = (await printed("ACLs")).flatMap(([{ flag, value }, ...operations]) =>
    operations.map((operation) => allow(flag, value, operation.value)),
  );
  await admin.createAcls({ acl });
}, 240_000);

afterAll(async () => {
  await site.close();
  await admin?.disconnect();
  await broker?.stop();
});

test("on a broker that denies creation, the error says what to create", async () => {
  const [served, checked] = await Promise.all([site.run(serve, scram()), site.run(["topics", ...common], scram())]);
  expect([served.code, checked.code]).toEqual([1, 1]);
  expect(served.stderr).toMatch(/eddy: Cannot create .*\.interactions .*--partitions 1 .*retention\.ms=604800000/);
  expect(checked.stdout.match(/FAULT \S+ does not exist/g)).toHaveLength(6);
});

test("the topics and ACLs that are printed are enough, and no secret reaches the log", async () => {
  const topics = (await printed("Topics")).map(([topic, partitions, ...settings]) => ({
    topic: topic.value,
    numPartitions: Number(partitions.value),
    configEntries: settings.map(({ value }) => value.split("=")).map(([name, value]) => ({ name, value })),
  }));
  await admin.createTopics({ topics: [...topics, { topic: "tracking" }], waitForLeaders: false });
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  const viewed = { event: "Product Viewed", userId: "ann", properties: { product_id: "tea" } };
  await producer.send({ topic: "tracking", messages: [{ value: JSON.stringify(viewed) }] });
  await producer.send({ topic: `${namespace}.events`, messages: [{ value: "junk" }] });
  await producer.disconnect();

  const eddy = site.spawn(serve, scram());
  const api = new Api(await eddy.prints(/http:\S+(?=\n)/));
  await api.ready();
  await api.write("POST", "/v1/events", { userId: "bob", itemId: "mug", type: "view" });
  expect((await api.settled()).events).toMatchObject({ applied: 2, rejected: 1 });
  expect(await api.itemIds("/v1/recommendations", { userId: "ann" })).toEqual(["mug"]);
  expect((await api.get("/v1/dead-letters")).letters).toMatchObject([{ value: "junk" }]);
  expect(await eddy.end("SIGTERM")).toBe(0);
  expect(eddy.stderr).not.toMatch(/authoriz/i);
  expect(eddy.stdout + eddy.stderr).not.toContain(PASSWORD);
});

test.each([
  ["PLAIN", () => scram({ EDDY_KAFKA_SASL: "PLAIN" })],
  ["SCRAM-SHA-256", () => scram({ EDDY_KAFKA_SASL: "scram-sha-256" })],
  ["a client certificate", () => certified("client")],
])("the checks pass with %s", async (_, variables) => {
  const { code, stdout, stderr } = await site.run(["topics", ...common], variables());
  expect(code, stdout + stderr).toBe(0);
  expect(stdout.match(/ ok /g)).toHaveLength(6);
});

test.each([
  [
    "a wrong SCRAM password",
    () => scram({ EDDY_KAFKA_PASSWORD: `${PASSWORD}x` }),
    /authentication failed.*--kafka-password/,
  ],
  [
    "a wrong PLAIN password",
    () => scram({ EDDY_KAFKA_SASL: "plain", EDDY_KAFKA_PASSWORD: `${PASSWORD}x` }),
    /authentication failed/,
  ],
  ["a wrong authority", () => scram({ EDDY_KAFKA_CA: broker.file("stranger.crt") }), /certificate.*--kafka-ca/],
  [
    "a host that the certificate does not name",
    () => scram({ EDDY_KAFKA: broker.sasl.replace("127.0.0.1", "localhost") }),
    /does not match/,
  ],
  ["a client certificate from a stranger", () => certified("stranger"), /--kafka-cert/],
  ["no TLS", () => scram({ EDDY_KAFKA_CA: "" }), /--kafka-tls/],
  ["no SASL", () => scram(NO_SASL), /--kafka-sasl/],
  ["a password in the address", () => scram({ EDDY_KAFKA: `eddy:${PASSWORD}@${broker.sasl}` }), /no URL/],
  [
    "a key in place of its path",
    () => ({ ...certified("client"), EDDY_KAFKA_KEY: readFileSync(broker.file("client.key"), "utf8") }),
    /--kafka-key must name a file/,
  ],
])("%s ends the process with its cause, and no secret", async (_, variables, cause) => {
  const { code, stdout, stderr } = await site.run(serve, variables());
  expect([code, stdout, stderr.slice(stderr.indexOf("eddy: "))]).toEqual([1, "", expect.stringMatching(cause)]);
  for (const secret of [PASSWORD, "PRIVATE KEY"]) expect(stderr).not.toContain(secret);
});

test("the checks name a missing ACL and a setting that could lose messages", async () => {
  await admin.deleteAcls({ filters: [allow("group", `${namespace}.source.tracking`, "Read")] });
  const configEntries = [{ name: "retention.ms", value: "3600000" }];
  const resources = [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: `${namespace}.deltas`, configEntries }];
  await admin.alterConfigs({ validateOnly: false, resources });
  await eventually(async () => {
    const { code, stdout } = await site.run(["topics", ...common], scram());
    expect([code, stdout.match(/FAULT.*/g)]).toEqual([
      1,
      [
        `FAULT ${namespace}.deltas has retention.ms=3600000, and needs 604800000`,
        expect.stringContaining("tracking cannot be used by the group"),
      ],
    ]);
  });
});
