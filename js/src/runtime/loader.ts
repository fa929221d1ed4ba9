// The only place where bytes become code: copy them, hash the copy, compare, then compile that copy.

/** Compiles `source` if its SHA-256 is `pinned`, and throws otherwise. */
export function compileChecked(source: Uint8Array, pinned: string): WebAssembly.Module {
  const bytes = checkedCopy(source, pinned);
  return new WebAssembly.Module(bytes);
}

/** The same, without blocking. */
export function compileCheckedAsync(source: Uint8Array, pinned: string): Promise<WebAssembly.Module> {
  const bytes = checkedCopy(source, pinned);
  return WebAssembly.compile(bytes);
}

function checkedCopy(source: Uint8Array, pinned: string): BufferSource {
  // Nobody else holds this copy, so it cannot change between the check and the compiler.
  const bytes = new Uint8Array(source);
  const actual = sha256Hex(bytes);
  if (actual === pinned) return bytes;
  const message = `glasscurve: refusing to run a module with SHA-256 ${actual}; expected ${pinned}`;
  throw Object.assign(new Error(message), { code: 'ERR_HASH_MISMATCH' });
}

/** SHA-256 (FIPS 180-4). It is here because crypto.subtle is asynchronous, and absent on plain HTTP. */
function sha256Hex(bytes: Uint8Array): string {
  // The standard's constants are the first 32 fraction bits of square and cube roots of the first primes.
  const state = new Int32Array(8);
  const constants = new Int32Array(64);
  for (let n = 2, primes = 0; primes < 64; n++) {
    let divisor = 2;
    while (divisor * divisor <= n && n % divisor !== 0) divisor++;
    if (divisor * divisor <= n) continue;
    if (primes < 8) state[primes] = (Math.sqrt(n) % 1) * 2 ** 32;
    constants[primes++] = (Math.cbrt(n) % 1) * 2 ** 32;
  }

  // Padding: a 1 bit, zeros, and the length in bits, to fill whole blocks of 64 bytes.
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 8, bytes.length / 2 ** 29);
  view.setUint32(padded.length - 4, bytes.length * 8);

  const w = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) compress(state, view, block, w, constants);
  // A plain loop, since an engine compiles `Array.from` at its first use. The 1 in front keeps leading zeros.
  let hex = '';
  for (let i = 0; i < 8; i++) hex += (2 ** 32 + (state[i] >>> 0)).toString(16).slice(1);
  return hex;
}

/**
 * Mixes one block into `state`. Each (x >>> n) | (x << 32 - n) is a rotation. Most of the hash's time passes while
 * the engine compiles this, so it is one small function with one loop. Every sum is cut to 32 bits at once, by
 * `| 0`, which halves that time in WebKit.
 */
function compress(
  state: Int32Array,
  view: DataView,
  block: number,
  w: Int32Array,
  constants: Int32Array,
): void {
  let { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h } = state;
  for (let i = 0; i < 64; i++) {
    // The first 16 words are the block's, and each later one is made from four before it.
    if (i < 16) {
      w[i] = view.getInt32(block + 4 * i);
    } else {
      const x = w[i - 15];
      const y = w[i - 2];
      const sigma0 = ((x >>> 7) | (x << 25)) ^ ((x >>> 18) | (x << 14)) ^ (x >>> 3);
      const sigma1 = ((y >>> 17) | (y << 15)) ^ ((y >>> 19) | (y << 13)) ^ (y >>> 10);
      w[i] = (((w[i - 16] + sigma0) | 0) + ((w[i - 7] + sigma1) | 0)) | 0;
    }
    const sum0 = ((a >>> 2) | (a << 30)) ^ ((a >>> 13) | (a << 19)) ^ ((a >>> 22) | (a << 10));
    const sum1 = ((e >>> 6) | (e << 26)) ^ ((e >>> 11) | (e << 21)) ^ ((e >>> 25) | (e << 7));
    const choice = g ^ (e & (f ^ g));
    const t = (((((h + sum1) | 0) + choice) | 0) + ((constants[i] + w[i]) | 0)) | 0;
    const majority = (a & b) | (c & (a | b));
    h = g;
    g = f;
    f = e;
    e = (d + t) | 0;
    d = c;
    c = b;
    b = a;
    a = (((t + sum0) | 0) + majority) | 0;
  }
  state[0] = (state[0] + a) | 0;
  state[1] = (state[1] + b) | 0;
  state[2] = (state[2] + c) | 0;
  state[3] = (state[3] + d) | 0;
  state[4] = (state[4] + e) | 0;
  state[5] = (state[5] + f) | 0;
  state[6] = (state[6] + g) | 0;
  state[7] = (state[7] + h) | 0;
}
