import type { Command } from "commander";
import { EddyCommand } from "../eddy-command.ts";
import type { ExportFlags } from "../export/run.ts";

const EXAMPLES = `
Examples:
  eddy export > shop.jsonl
  eddy export --out shop.jsonl.gz
  eddy export --user ali
  eddy export | eddy import - --url http://127.0.0.1:8080`;

export function exportCommand(): Command {
  return new EddyCommand("export")
    .description("write what a server stores, in a form that import reads back")
    .option("--url <url>", "the server, or its query service", "http://127.0.0.1:7070")
    .option("--key <key>", "an admin key")
    .option("-o, --out <file>", "where to write, once it is whole; .gz compresses (default: standard output)")
    .option("--user <id>", "only this user's events, record and aliases")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: ExportFlags) => (await import("../export/run.ts")).runExport(flags));
}
