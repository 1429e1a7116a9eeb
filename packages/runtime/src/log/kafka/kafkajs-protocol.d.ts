// The parts of kafkajs's wire format that `topic-id.ts` needs, and that kafkajs does not declare.

declare module "kafkajs/src/protocol/encoder.js" {
  export default class Encoder {
    writeBuffer(bytes: Buffer): this;
    writeUVarInt(value: number): this;
    writeUVarIntString(text: string): this;
  }
}

declare module "kafkajs/src/protocol/decoder.js" {
  export default class Decoder {
    constructor(bytes: Buffer);
    readInt16(): number;
    readInt32(): number;
    readBytes(length: number): Buffer;
    readUVarInt(): number;
    readUVarIntString(): string | null;
    readUVarIntArray(read: () => void): void;
    readTaggedFields(): void;
  }
}
