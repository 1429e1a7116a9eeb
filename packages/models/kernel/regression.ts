// Least squares over some rows of a table: row k is at rows + stride · list[k]. Lengths are multiples of 4.
import { dot, mix } from "./dense";
import { at, rowAt } from "./memory";

/** out = Σ_k weights[k] · row k. The length is a multiple of 8. */
export function sumListed(out: u32, weights: u32, rows: u32, stride: u32, list: u32, listed: u32, length: u32): void {
  for (let place: u32 = 0; place < length; place += 16) {
    // The last stretch may be half as long, and then its two halves are the same.
    const second: usize = place + 8 < length ? 32 : 0;
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let k: u32 = 0; k < listed; k++) {
      const weight = v128.load32_splat(at(weights + k));
      const p = rowAt(rows + place, stride, list, k);
      s0 = f32x4.add(s0, f32x4.mul(weight, v128.load(p)));
      s1 = f32x4.add(s1, f32x4.mul(weight, v128.load(p, 16)));
      s2 = f32x4.add(s2, f32x4.mul(weight, v128.load(p + second)));
      s3 = f32x4.add(s3, f32x4.mul(weight, v128.load(p + second, 16)));
    }
    v128.store(at(out + place), s0);
    v128.store(at(out + place), s1, 16);
    v128.store(at(out + place) + second, s2);
    v128.store(at(out + place) + second, s3, 16);
  }
}

/** The lower triangle of out (length × length) = Σ_k row k · row kᵀ. A block of 4 × 4 is summed in registers. */
export function gramListed(out: u32, rows: u32, stride: u32, list: u32, listed: u32, length: u32): void {
  for (let a: u32 = 0; a < length; a += 4) {
    for (let b: u32 = 0; b <= a; b += 4) {
      let s0 = f32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      for (let k: u32 = 0; k < listed; k++) {
        const row = rowAt(rows, stride, list, k);
        const across = v128.load(row + at(b));
        const down = row + at(a);
        s0 = f32x4.add(s0, f32x4.mul(v128.load32_splat(down), across));
        s1 = f32x4.add(s1, f32x4.mul(v128.load32_splat(down, 4), across));
        s2 = f32x4.add(s2, f32x4.mul(v128.load32_splat(down, 8), across));
        s3 = f32x4.add(s3, f32x4.mul(v128.load32_splat(down, 12), across));
      }
      const corner = out + a * length + b;
      v128.store(at(corner), s0);
      v128.store(at(corner + length), s1);
      v128.store(at(corner + 2 * length), s2);
      v128.store(at(corner + 3 * length), s3);
    }
  }
}

/** row k += gain·direction − (decay + rate·damping) ⊙ row k, where `steps` holds each row's gain, decay and rate. */
export function stepListed(
  steps: u32,
  direction: u32,
  damping: u32,
  rows: u32,
  stride: u32,
  list: u32,
  listed: u32,
  length: u32,
): void {
  for (let k: u32 = 0; k < listed; k++) {
    const step = at(steps + 3 * k);
    const gain = v128.load32_splat(step);
    const decay = v128.load32_splat(step, 4);
    const rate = v128.load32_splat(step, 8);
    const row = rowAt(rows, stride, list, k);
    for (let place: u32 = 0; place < length; place += 4) {
      const old = v128.load(row + at(place));
      const loss = f32x4.mul(old, f32x4.add(decay, f32x4.mul(rate, v128.load(at(damping + place)))));
      v128.store(row + at(place), f32x4.add(old, f32x4.sub(f32x4.mul(gain, v128.load(at(direction + place))), loss)));
    }
  }
}

/**
 * x = A⁻¹ x, for a positive definite A, of which the lower triangle is given. Its Cholesky factor replaces that, and
 * zeros the rest.
 */
export function solveDefinite(x: u32, system: u32, length: u32): void {
  for (let b: u32 = 0; b < length; b++) {
    const pivot = system + b * length;
    const diagonal = load<f32>(at(pivot + b));
    // With zeros from the diagonal on, products with this row may run to a multiple of 4.
    for (let k = b; k < length; k++) store<f32>(at(pivot + k), 0);
    const known = (b + 3) & ~3;
    const root = sqrt<f32>(diagonal - dot(pivot, pivot, known));
    const share: f32 = 1 / root;
    store<f32>(at(x + b), (load<f32>(at(x + b)) - dot(pivot, x, known)) * share);
    for (let row = pivot + length; row < system + length * length; row += length) {
      store<f32>(at(row + b), (load<f32>(at(row + b)) - dot(row, pivot, known)) * share);
    }
    store<f32>(at(pivot + b), root);
  }
  for (let b = length; b-- > 0;) {
    const pivot = system + b * length;
    const solved = load<f32>(at(x + b)) / load<f32>(at(pivot + b));
    mix(x, 1, pivot, -solved, (b + 3) & ~3);
    store<f32>(at(x + b), solved);
  }
}
