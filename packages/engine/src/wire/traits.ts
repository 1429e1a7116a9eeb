import type { ByteReader, ByteWriter, Trait } from "@eddy/models";

export function writeTraits(out: ByteWriter, traits: readonly Trait[]): void {
  out.u8(traits.length);
  for (const { key, value } of traits) {
    out.u32(key);
    out.f64(value);
  }
}

export function readTraits(input: ByteReader): Trait[] {
  const traits: Trait[] = [];
  for (let left = input.u8(); left > 0; left--) traits.push({ key: input.u32(), value: input.f64() });
  return traits;
}
