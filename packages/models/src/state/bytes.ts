function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

const SLAB_BYTES = 256 * 1024;

/** Appends little-endian values, and hands them out in pieces with no copy. */
export class ByteWriter {
  length = 0;
  #start = 0;
  #room = 0;
  #bytes = Buffer.alloc(0);
  /** For what `claim` gives. Any write may replace it. */
  view = viewOf(this.#bytes);

  u8(value: number): void {
    const at = this.claim(1);
    this.view.setUint8(at, value);
  }

  u16(value: number): void {
    const at = this.claim(2);
    this.view.setUint16(at, value, true);
  }

  u32(value: number): void {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
  }

  f32(value: number): void {
    const at = this.claim(4);
    this.view.setFloat32(at, value, true);
  }

  f64(value: number): void {
    const at = this.claim(8);
    this.view.setFloat64(at, value, true);
  }

  /** With no length in front. */
  words(words: Int32Array, from: number, count: number): void {
    const at = this.claim(4 * count);
    const { view } = this;
    for (let k = 0; k < count; k++) view.setInt32(at + 4 * k, words[from + k], true);
  }

  /** A whole number below 2^31, in seven bits a byte. */
  count(value: number): void {
    let rest = value;
    for (; rest > 127; rest >>>= 7) this.u8(rest | 128);
    this.u8(rest);
  }

  /** Overwrites four bytes that were written earlier. */
  patch(at: number, value: number): void {
    this.view.setUint32(this.#start + at, value, true);
  }

  /** With its length in front. */
  text(value: string): void {
    const length = Buffer.byteLength(value);
    this.count(length);
    const at = this.claim(length);
    this.#bytes.write(value, at);
  }

  /** With its length in front. */
  bytes(value: Uint8Array): void {
    this.count(value.length);
    const at = this.claim(value.length);
    this.#bytes.set(value, at);
  }

  /** One byte for each character, with no length in front. */
  latin1(value: string): void {
    const at = this.claim(value.length);
    this.#bytes.write(value, at, "latin1");
  }

  /** Gives what was written since the last call. It shares memory with its neighbours, so copy it to keep it long. */
  take(): Buffer {
    const taken = this.#bytes.subarray(this.#start, this.#start + this.length);
    this.#start += this.length;
    this.length = 0;
    return taken;
  }

  /** Like `take`, with one character for each byte. A string may be kept long, and has no part outside the heap. */
  takeLatin1(): string {
    const text = this.#bytes.toString("latin1", this.#start, this.#start + this.length);
    this.length = 0;
    return text;
  }

  /** Like `take`, but the reader is valid only until the next write. */
  reread(): ByteReader {
    const reader = new ByteReader(this.#bytes, this.view, this.#start + this.length);
    reader.at = this.#start;
    this.length = 0;
    return reader;
  }

  /** Appends so many bytes for the caller to fill, and gives their place in `view`. Lower `length` to give some back. */
  claim(count: number): number {
    if (this.#start + this.length + count > this.#room) this.#grow(count);
    this.length += count;
    return this.#start + this.length - count;
  }

  #grow(count: number): void {
    this.#room = Math.max(SLAB_BYTES, 2 * (this.length + count));
    const slab = Buffer.allocUnsafeSlow(this.#room);
    this.#bytes.copy(slab, 0, this.#start, this.#start + this.length);
    this.#bytes = slab;
    this.view = viewOf(slab);
    this.#start = 0;
  }
}

/** Reads what a `ByteWriter` wrote. Reading past the end of its view throws. */
export class ByteReader {
  /** The place of the next byte, in `view` too. */
  at = 0;
  readonly view: DataView;
  readonly #bytes: Buffer;
  readonly #end: number;

  constructor(bytes: Buffer, view: DataView = viewOf(bytes), end: number = bytes.length) {
    this.#bytes = bytes;
    this.view = view;
    this.#end = end;
  }

  get more(): boolean {
    return this.at < this.#end;
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  f32(): number {
    return this.view.getFloat32(this.skip(4), true);
  }

  f64(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  words(words: Int32Array, to: number, count: number): void {
    const at = this.skip(4 * count);
    const { view } = this;
    for (let k = 0; k < count; k++) words[to + k] = view.getInt32(at + 4 * k, true);
  }

  count(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.u8();
      value |= (byte & 127) << shift;
    }
    return value;
  }

  /** Text that is not wanted is skipped, and given as empty. */
  text(wanted: boolean = true): string {
    const start = this.skip(this.count());
    return !wanted ? "" : this.#bytes.toString("utf8", start, this.at);
  }

  /** Gives the place for `textAt`. */
  skipText(): number {
    const { at } = this;
    this.skip(this.count());
    return at;
  }

  /** Reads the text that starts at a place, and stays where it was. */
  textAt(place: number): string {
    const { at } = this;
    this.at = place;
    const text = this.text();
    this.at = at;
    return text;
  }

  bytes(): Buffer {
    const start = this.skip(this.count());
    return this.#bytes.subarray(start, this.at);
  }

  /** Gives the place where the skipped bytes start. */
  skip(count: number): number {
    const at = this.at;
    this.at += count;
    return at;
  }
}
