import { TextDecoder } from "node:util";
import { OperatorError } from "@eddy/contracts";
import { InvalidArgumentError, Option } from "commander";
import type { RecordKind } from "../api-client.ts";
import { FIELD_NAMES, simplify } from "./mapping.ts";
import type { ReadOptions } from "./options.ts";

export type ReadFlags = Omit<ReadOptions, "kind" | "deriveIds">;

function parseMap(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pairs = text.split(/,(?=\s*\w+=)/).map((pair) => {
    const [, field, column] = /^\s*(\w+)=(.*)$/.exec(pair) ?? [];
    if (!field) throw new InvalidArgumentError("Write it as field=column, as in userId=Buyer.");
    return [field, column.trim()];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Use a name such as utf-8, utf-16le, windows-1252 or shift_jis.");
  }
}

/** The flags of every command that reads files of records. */
export function readFlags(): Option[] {
  return [
    new Option("--map <field=column>", "the column that fills a field; repeat it, or join with commas").argParser(
      parseMap,
    ),
    new Option("--columns <names>", "names for the columns of a file with no header, joined with commas").argParser(
      (names) => names.split(",").map((name) => name.trim()),
    ),
    new Option("--type <type>", "the type of events that name none"),
    new Option("--refunds", "read purchases of a negative quantity as refunds"),
    new Option("--user-fallback <column>", "the column that stands in for a missing user, such as an order number"),
    new Option("--separator <text>", 'what separates cells, such as ";" or tab (default: as in the header)').argParser(
      (text) => (text === "tab" || text === "\\t" ? "\t" : text),
    ),
    new Option("--literal-quotes", "read quotation marks as plain text"),
    new Option("--encoding <name>", "the text encoding, such as windows-1252 (default: utf-8)").argParser(
      parseEncoding,
    ),
    new Option("--missing <text>", "the text that stands for an empty cell, such as NULL"),
    new Option("--date-order <order>", "how to read 03/04/2011").choices(["dmy", "mdy", "ymd"]),
    new Option("--decimal <mark>", "the decimal mark, which settles 1,234").choices(["point", "comma"]),
    new Option("--decimal-ids <action>", "what to do with the .0 of an id like 17850.0").choices(["strip", "keep"]),
  ].map((option) => option.helpGroup("Reading files:"));
}

export function toReadOptions<Kind extends RecordKind>(kind: Kind, flags: ReadFlags): ReadOptions<Kind> {
  const fields = Object.keys(FIELD_NAMES[kind]);
  const pairs = Object.entries(flags.map ?? {}).map(([name, column]) => {
    const field = fields.find((known) => simplify(known) === simplify(name));
    if (!field) throw new OperatorError(`--map: ${kind} have no field "${name}"; they have ${fields.join(", ")}`);
    return [field, column];
  });
  return { ...flags, kind, map: Object.fromEntries(pairs) };
}
