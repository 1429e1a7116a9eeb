import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createConfigSchema } from "@eddy/contracts";
import { MODEL_NAMES } from "@eddy/engine";
import Slugger from "github-slugger";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createProgram } from "./program.ts";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const PAGES = [".", "docs"].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : [])),
);

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

const program = createProgram();
const family = (command) => [command, ...command.commands.flatMap(family)];
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());

/** The commands and flags in a text's `eddy` command lines that do not exist. */
function unknownWords(text) {
  const lines = text.matchAll(/(?:^ *|[|'] |npx |dist\/)eddy(?:\.js)? ([a-z-]+)([^|#\n]*)/gm);
  return [...lines].flatMap(([, name, rest]) => {
    const command = program.commands.find((known) => known.name() === name);
    if (!command) return name;
    const flags = family(command).flatMap(({ options }) => options.map(({ long }) => long));
    return (rest.match(/(?<= )--[a-z-]+/g) ?? []).filter((flag) => !["--help", ...flags].includes(flag));
  });
}

describe.each(PAGES)("%s", (page) => {
  test("links lead to files and headings that exist", () => {
    for (const { href } of tokensOf(page, "link", "image")) {
      if (/^[a-z]+:/.test(href)) continue;
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      expect.soft(existsSync(join(ROOT, target)), href).toBe(true);
      if (anchor) expect.soft(anchorsOf(target), href).toContain(anchor);
    }
  });

  test("the source files, commands and flags that it names exist", () => {
    for (const { text } of tokensOf(page, "code", "codespan")) {
      const paths = text.match(/(?<![\w/.-])(bench|examples|infra|packages|services|test)\/[\w/.-]+/g) ?? [];
      const missing = paths.filter((path) => !existsSync(join(ROOT, path)));
      expect.soft([...missing, ...unknownWords(text)], text).toEqual([]);
    }
  });

  // Other formats, such as an answer or Prometheus's config, share no setting with Eddy's.
  test("YAML and JSON examples parse, and configs pass the schema", () => {
    const schema = createConfigSchema(MODEL_NAMES);
    const settings = ["model", "types", "scenarios", "cataloguedOnly", "sources", "keys", "tokens", "expire"];
    for (const { lang, text } of tokensOf(page, "code")) {
      const example = { yaml: parse, json: JSON.parse }[lang]?.(text) ?? {};
      if (settings.includes(Object.keys(example)[0])) expect.soft(schema.safeParse(example).error).toBeUndefined();
    }
  });
});

test("the README links to every page", () => {
  const linked = tokensOf("README.md", "link").map(({ href }) => href);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});

test.each(family(program).map((command) => [nameOf(command), command]))("%s --help has an example", (name, command) => {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = help.split(/^Examples?:$/m)[1] ?? "";
  expect(examples).toContain(`  ${name}`);
  expect(unknownWords(examples)).toEqual([]);
});
