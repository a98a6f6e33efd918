// A plain web server for the built pages, and students' programs as the test page takes them.
import { once } from 'node:events';
import { createReadStream, existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';

/** `requests` lists what it was asked for. A name in `missing` is not found. */
export async function serve() {
  const site = { requests: [], missing: new Set() };
  const server = createServer((request, response) => {
    const name = basename(request.url);
    const path = join(process.env.GLASSBOX_PAGES, name);
    if (name !== 'favicon.ico') site.requests.push(name);
    if (site.missing.has(name) || !existsSync(path)) response.writeHead(404).end();
    else createReadStream(path).pipe(response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  site.addressOf = (name) => `http://127.0.0.1:${server.address().port}/${name}.html`;
  return site;
}

/** A file or a folder, as pairs of a name and its bytes. */
export function filesAt(path) {
  if (!statSync(path).isDirectory()) return [[basename(path), new Uint8Array(readFileSync(path))]];
  return readdirSync(path, { recursive: true })
    .filter((name) => statSync(join(path, name)).isFile())
    .sort()
    .map((name) => [name, new Uint8Array(readFileSync(join(path, name)))]);
}
