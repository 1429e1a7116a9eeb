// Compiles the kernel into a module of base64, so that the models load it with no I/O and bundle as plain code.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const source = readFileSync(new URL("kernel.ts", import.meta.url), "utf8");
const { error, stderr, binary } = await asc.compileString(source, {
  optimizeLevel: 3,
  runtime: "minimal",
  enable: ["simd"],
  noAssert: true,
  use: ["abort="],
});
if (error || !binary) throw new Error(`the kernel does not compile:\n${stderr.toString()}`);

writeFileSync(
  new URL("../src/kernel/binary.generated.ts", import.meta.url),
  `export const BINARY = "${Buffer.from(binary).toString("base64")}";\n`,
);
