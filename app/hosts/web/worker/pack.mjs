// pack.mjs OUTPUT STAMP FOLDER: makes the compiler's file from all that is in FOLDER, and the script that names it.
//
// The file is compressed as a whole. It holds the length of an index, the index, and the files' bytes.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const [output, stamp, folder] = process.argv.slice(2);
// No student's program needs another processor's instructions, or a shared library.
const unneeded =
  /intrin\w*\.h$|include\/(__clang_|arm_|hlsl|hexagon|altivec|opencl|riscv)|_wrappers|__cxx03|\.so$/;
const index = {};
const parts = [];
let size = 0;
for (const path of readdirSync(folder, { recursive: true }).sort()) {
  if (unneeded.test(path) || !statSync(join(folder, path)).isFile()) continue;
  parts.push(readFileSync(join(folder, path)));
  index[path.startsWith('usr/') ? `/${path}` : path] = [size, (size += parts.at(-1).length)];
}
const archive = Buffer.concat(parts);
const version = createHash('sha256').update(archive).digest('hex').slice(0, 16);
const head = Buffer.from(JSON.stringify({ version, index }));
const packed = gzipSync(Buffer.concat([new Uint8Array(Uint32Array.of(head.length).buffer), head, archive]));
writeFileSync(output, packed);
writeFileSync(stamp, `const COMPILER = ${JSON.stringify({ version, size: packed.length })};\n`);
