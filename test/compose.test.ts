import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";

const COMPOSE = readFileSync(new URL("../docker-compose.yml", import.meta.url), "utf8");

/** One variable that must be set, or that is empty unless it is. */
const NO_DEFAULT = /^\$\{\w+(:\?[^}]*|:-)\}$/;

function faultsOf(text: string) {
  const { services } = parse(text, { merge: true });
  const faults = [];
  for (const [name, { ports = [], network_mode, environment = {} }] of Object.entries(services)) {
    if (network_mode || ports.some((port) => !String(port).startsWith("127.0.0.1:")))
      faults.push(`${name} is published`);
    for (const [variable, value] of Object.entries(environment)) {
      const secret = /KEY$|PASSWORD|SECRET|AUTH$/.test(variable) ? value : /^\w+:\/\/\w*:(.*)@/.exec(value)?.[1];
      if (secret !== undefined && !NO_DEFAULT.test(secret)) faults.push(`${variable} has a default`);
    }
  }
  const { command } = services.redis;
  if (!/^\$\{\w+:\?/.test(command[command.indexOf("--requirepass") + 1]))
    faults.push("redis needs no password of yours");
  return faults;
}

test("Compose has no default secret, and publishes nothing beyond loopback", () => {
  expect(faultsOf(COMPOSE)).toEqual([]);
});

test.each([
  ["kafka is published", /"127\.0\.0\.1:(?=\$\{EDDY_KAFKA_PORT)/, '"'],
  ["redis is published", /(?=^ {4}image: redis)/m, "    ports: [6379]\n"],
  ["redis is published", /(?=^ {4}image: redis)/m, "    network_mode: host\n"],
  ["EDDY_KEY has a default", /EDDY_KEY:\?/, "EDDY_KEY:-"],
  ["EDDY_REDIS has a default", /EDDY_REDIS_PASSWORD:\?/, "EDDY_REDIS_PASSWORD:-"],
  ["redis needs no password of yours", /--requirepass/, "--masterauth"],
])("the check finds that %s", (fault, pattern, replacement) => {
  expect(faultsOf(COMPOSE.replace(pattern, replacement))).toContain(fault);
});
