import type { Cluster } from "kafkajs";
// biome-ignore lint/style/noRestrictedImports: kafkajs does not export its wire format
import Decoder from "kafkajs/src/protocol/decoder.js";
// biome-ignore lint/style/noRestrictedImports: as above
import Encoder from "kafkajs/src/protocol/encoder.js";
import type { KafkaOptions } from "./client.ts";
import { clusterOf } from "./cluster.ts";
import { reasonOf } from "./errors.ts";
import { Link } from "./link.ts";

const METADATA = { apiKey: 3, apiVersion: 10, apiName: "Metadata" };
const UUID_BYTES = 16;
const QUERY_MS = 5_000;

/** What kafkajs's brokers have beyond their declared type. */
interface RawBroker {
  versions: Record<number, { maxVersion: number }>;
  connectionPool: { send(exchange: object): Promise<{ errorCode: number; id: string }> };
}

/**
 * Looks up the id that tells a topic from an earlier one of the same name. It comes with version 10 of the
 * Metadata request, and kafkajs stops at version 6.
 */
export class TopicId {
  readonly #topic: string;
  readonly #link: Link<Cluster>;

  constructor(topic: string, options: KafkaOptions) {
    this.#topic = topic;
    this.#link = new Link(options, clusterOf);
  }

  /** Empty before Kafka 2.8, which has no topic ids. */
  async read(): Promise<string> {
    const ask = (): Promise<string> => this.#link.use(QUERY_MS, (cluster) => this.#ask(cluster));
    // The link is mostly idle, so its connection may have been dropped.
    return ask()
      .catch(ask)
      .catch((error: unknown) => Promise.reject(new Error(`Cannot find ${this.#topic} in Kafka: ${reasonOf(error)}`)));
  }

  close(): void {
    this.#link.close();
  }

  async #ask(cluster: Cluster): Promise<string> {
    await cluster.refreshMetadataIfNecessary();
    const broker = (await cluster.findControllerBroker()) as unknown as RawBroker;
    if (broker.versions[METADATA.apiKey].maxVersion < METADATA.apiVersion) return "";
    const { errorCode, id } = await broker.connectionPool.send({
      request: { ...METADATA, encode: () => encode(this.#topic) },
      response: { decode, parse: (decoded: unknown) => decoded },
    });
    if (errorCode !== 0) throw new Error(`the broker answered with error ${errorCode}`);
    return id;
  }
}

function encode(topic: string): Encoder {
  return new Encoder()
    .writeUVarInt(0) // The header's tags.
    .writeUVarInt(2) // One topic, plus 1.
    .writeBuffer(Buffer.alloc(UUID_BYTES))
    .writeUVarIntString(topic)
    .writeBuffer(Buffer.alloc(5)); // The topic's tags, three options that are off, and the request's tags.
}

function decode(bytes: Buffer): { errorCode: number; id: string } {
  const input = new Decoder(bytes);
  input.readTaggedFields();
  input.readInt32(); // Throttle time.
  input.readUVarIntArray(() => {
    input.readInt32(); // A broker's id, host, port and rack.
    input.readUVarIntString();
    input.readInt32();
    input.readUVarIntString();
    input.readTaggedFields();
  });
  input.readUVarIntString(); // The cluster's id, the controller, and the number of topics.
  input.readInt32();
  input.readUVarInt();
  const errorCode = input.readInt16();
  input.readUVarIntString(); // The topic's name.
  return { errorCode, id: input.readBytes(UUID_BYTES).toString("base64url") };
}
