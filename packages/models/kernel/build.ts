// Compiles the kernel into a module of base64, so that the models load it with no I/O and bundle as plain code.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

// V8 makes every call that is left in the module, so helpers of some size are inlined too.
binaryen.setAlwaysInlineMaxSize(150);

const baseDir = fileURLToPath(new URL(".", import.meta.url));
// `--debug` keeps the names of functions, for profiles.
const flags = ["-O3", "--noAssert", "--debug", "--runtime", "minimal", "--enable", "simd", "--use", "abort="];
const { error, stderr } = await asc.main(["index.ts", "--baseDir", baseDir, "--outFile", "kernel.wasm", ...flags], {
  writeFile: (_name, binary) => {
    const source = `export const BINARY = "${Buffer.from(binary).toString("base64")}";\n`;
    writeFileSync(new URL("../src/kernel/binary.generated.ts", import.meta.url), source);
  },
});
if (error) throw new Error(`the kernel does not compile:\n${stderr.toString()}`);
