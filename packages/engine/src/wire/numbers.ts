import type { ByteReader, ByteWriter } from "@eddy/models";

export function writeNumbers(out: ByteWriter, numbers: readonly number[]): void {
  out.count(numbers.length);
  for (const number of numbers) out.f64(number);
}

export function readNumbers(input: ByteReader, into: { push(number: number): unknown }): void {
  for (let left = input.count(); left > 0; left--) into.push(input.f64());
}
