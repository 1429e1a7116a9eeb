import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KAFKA_HEAP, KAFKA_READY, KAFKA_SETTINGS, kafkaClassPath, newClusterId } from "./kafka.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { launch, run } from "./process.ts";

export interface SecuredKafka {
  /** With no authentication, and every right: for the test itself. */
  open: string;
  /** TLS, and SASL as the user `eddy`. */
  sasl: string;
  /** TLS, and a client certificate. That of `client` is the user `eddy`. */
  mutual: string;
  /** The path of `ca`, `stranger` or `client`, with `.crt` or `.key`. */
  file(name: string): string;
  stop(): Promise<void>;
}

/** Two authorities, and from the first a certificate for the broker and one for a client. */
async function makeCertificates(file: (name: string) => string): Promise<void> {
  const make = (name: string, subject: string, ...more: string[]): Promise<string> => {
    const request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2".split(" ");
    return run(
      ...request,
      "-subj",
      `/CN=${subject}`,
      "-keyout",
      file(`${name}.key`),
      "-out",
      file(`${name}.crt`),
      ...more,
    );
  };
  await Promise.all([make("ca", "authority"), make("stranger", "stranger")]);
  const signed = ["-CA", file("ca.crt"), "-CAkey", file("ca.key"), "-addext", "basicConstraints=CA:FALSE"];
  await make("broker", "broker", ...signed, "-addext", `subjectAltName=IP:${LOOPBACK}`);
  await make("client", "eddy", ...signed);
  await writeFile(file("broker.pem"), [await readFile(file("broker.key")), await readFile(file("broker.crt"))]);
}

/** A native broker that denies whatever no ACL allows. It needs Java, Maven and OpenSSL 3. */
export async function startSecuredKafka(password: string): Promise<SecuredKafka> {
  const java = ["java", ...KAFKA_HEAP, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", await kafkaClassPath()];
  const address = async (): Promise<string> => `${LOOPBACK}:${await freePort()}`;
  const [open, sasl, mutual, controller] = [await address(), await address(), await address(), await address()];
  const scratch = await mkdtemp(join(tmpdir(), "eddy-secured-"));
  const file = (name: string): string => join(scratch, name);
  const listeners = `PLAINTEXT://${open},SASL_SSL://${sasl},SSL://${mutual},CONTROLLER://${controller}`;
  const modules = "org.apache.kafka.common.security";
  const settings = Object.entries({
    ...KAFKA_SETTINGS,
    listeners,
    "advertised.listeners": listeners,
    "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,SSL:SSL,CONTROLLER:PLAINTEXT",
    "controller.quorum.bootstrap.servers": controller,
    "log.dirs": file("data"),
    "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
    "super.users": "User:ANONYMOUS",
    "ssl.keystore.type": "PEM",
    "ssl.keystore.location": file("broker.pem"),
    "ssl.truststore.type": "PEM",
    "ssl.truststore.location": file("ca.crt"),
    "ssl.principal.mapping.rules": "RULE:^CN=(.*)$/$1/",
    "listener.name.ssl.ssl.client.auth": "required",
    "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
    "listener.name.sasl_ssl.plain.sasl.jaas.config": `${modules}.plain.PlainLoginModule required user_eddy="${password}";`,
    "listener.name.sasl_ssl.scram-sha-256.sasl.jaas.config": `${modules}.scram.ScramLoginModule required;`,
    "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config": `${modules}.scram.ScramLoginModule required;`,
  });
  const config = file("server.properties");
  try {
    await makeCertificates(file);
    await writeFile(config, settings.map(([key, value]) => `${key}=${value}\n`).join(""));
    const users = [256, 512].map((bits) => `--add-scram=SCRAM-SHA-${bits}=[name=eddy,password=${password}]`);
    await run(
      ...java,
      "kafka.tools.StorageTool",
      "format",
      "--standalone",
      `--cluster-id=${newClusterId()}`,
      "-c",
      config,
      ...users,
    );
  } catch (error) {
    await rm(scratch, { recursive: true, force: true });
    throw error;
  }
  const options = [`-Djava.io.tmpdir=${scratch}`, "-Dorg.slf4j.simpleLogger.logFile=System.out"];
  const stop = await launch("Kafka", [...java, ...options, "kafka.Kafka", config], KAFKA_READY, scratch);
  return { open, sasl, mutual, file, stop };
}
