import { describeIssues, LINES_PER_MESSAGE, type ShopEvent } from "@eddy/contracts";
import type { Notice } from "@eddy/engine";
import type { Message } from "@eddy/runtime";
import { z } from "zod";

/** What one message gave. With no record and no fault, it is skipped. */
export interface Decoded {
  /** By line. A line that gave nothing keeps its place, so that mending it does not renumber the others. */
  records: (ShopEvent | Notice | undefined)[];
  /** Why it is a dead letter. Its good lines still count. */
  fault?: string;
}

export type Decode = (message: Message) => Decoded | Promise<Decoded>;

/** A topic that ingest reads, and how. */
export interface Intake {
  topic: string;
  group: string;
  decode: Decode;
}

/** Rises with the line, and stays below the next offset even one line past the last. Exact below offset 2^40. */
export function sequenceOf(offset: number, line: number): number {
  return offset + line / (2 * LINES_PER_MESSAGE);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function parseJson(value: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(value));
  } catch (error) {
    throw new Error(`the message is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** For messages in Eddy's own shape. */
export function eventDecoder(schema: z.ZodType<ShopEvent>): Decode {
  const compiled = z.compile(schema);
  return ({ value }) => {
    if (!value) return { records: [], fault: "the message has no value" };
    try {
      const result = compiled.safeParse(parseJson(value));
      return result.success ? { records: [result.data] } : { records: [], fault: describeIssues(result.error) };
    } catch (error) {
      return { records: [], fault: (error as Error).message };
    }
  };
}
