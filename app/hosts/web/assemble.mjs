// assemble.mjs OUTPUT TEMPLATE ICON LICENCES WASM SCRIPT...: fills in page.html.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const [output, template, icon, licences, wasm, ...scripts] = process.argv.slice(2);
const text = (file) => readFileSync(file, 'utf8');
// A browser reads a page that is all ASCII much sooner.
const inAscii = (html) => html.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
const parts = {
  ICON: readFileSync(icon).toString('base64'),
  LICENCES: inAscii(text(licences).replaceAll('&', '&amp;').replaceAll('<', '&lt;')),
  // Packed here, because many course sites do not compress what they send.
  WASM: gzipSync(readFileSync(wasm), { level: 9 }).toString('base64'),
  SCRIPTS: scripts.map(text).join('\n'),
};
writeFileSync(
  output,
  inAscii(text(template)).replace(/@([A-Z]+)@/g, (_, name) => parts[name]),
);
