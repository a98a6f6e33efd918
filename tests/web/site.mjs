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

/** Notes each of the worker's replies, with its time and its bytes as text, and each of the page's long tasks. */
export function listenIn(context) {
  return context.addInitScript(() => {
    Object.assign(window, { replies: [], holds: [] });
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener(
          'message',
          ({ data }) =>
            data?.reply &&
            replies.push({
              time: performance.now(),
              text: new TextDecoder().decode(data.reply.subarray(0, 50_000)),
            }),
        );
      }
    };
    new PerformanceObserver((tasks) =>
      holds.push(...tasks.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
  });
}

/** Waits for a reply with this in it, forgets those up to it, and gives its time. */
export async function replyWith(tab, text) {
  const found = await tab.page.waitForFunction(
    (text) => replies.splice(0, replies.findIndex((reply) => reply.text.includes(text)) + 1).at(-1),
    text,
    { polling: 50, timeout: 120_000 },
  );
  return (await found.jsonValue()).time;
}

/** Drops real files or folders, as the system would. */
export async function dropFromDisk(tab, ...files) {
  const browser = await tab.page.context().newCDPSession(tab.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}
