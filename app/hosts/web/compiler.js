// Fetches the compiler when a program is first opened, and passes requests to the worker that is in its file.

/** A new worker's first task, which answers with the file's version. worker/pack.mjs describes the file. */
async function unpackInWorker({ data: packed }) {
  try {
    const whole = await new Response(
      packed.stream().pipeThrough(new DecompressionStream('gzip')),
    ).arrayBuffer();
    const length = new DataView(whole).getUint32(0, true);
    const { version, index } = JSON.parse(new TextDecoder().decode(new Uint8Array(whole, 4, length)));
    const bytes = new Uint8Array(whole, 4 + length);
    self.files = new Map(Object.entries(index).map(([path, range]) => [path, bytes.subarray(...range)]));
    importScripts(URL.createObjectURL(new Blob([self.files.get('worker.js')], { type: 'text/javascript' })));
    postMessage(version);
  } catch {
    postMessage(null);
  }
}

class PageCompiler {
  static FILE = 'glassbox-compiler.bin';
  #wake;
  #worker = null;
  #calls = new Map();
  #nextId = 0;
  #ticker = 0;

  /** `wake` is called with true when a reply has come, and often enough while one is due to notice a cancellation. */
  constructor(wake) {
    this.#wake = wake;
  }

  /** Gives a call. Its `reply` will be bytes, or a string that says why there are none. */
  ask(bytes) {
    const id = this.#nextId++;
    const call = { request: bytes.slice(), cancel: () => this.#cancel(id) };
    this.#calls.set(id, call);
    this.#ticker ||= setInterval(this.#wake, 200);
    this.#send(id, call.request);
    return call;
  }

  async #send(id, request) {
    try {
      (await (this.#worker ??= this.#startWorker())).postMessage({ id, request });
    } catch (error) {
      this.#worker = null; // The next call tries again.
      this.#finish(id, error.message);
    }
  }

  #finish(id, reply) {
    if (this.#calls.has(id)) this.#calls.get(id).reply = reply;
    this.#calls.delete(id);
    if (this.#calls.size === 0) this.#ticker = clearInterval(this.#ticker);
    this.#wake(true);
  }

  /** A worker that is stuck in the compiler hears nothing, so it is replaced. */
  async #cancel(id) {
    this.#calls.get(id).isCancelled = true;
    (await this.#worker?.catch(() => null))?.postMessage({ id });
    setTimeout(
      () => this.#calls.has(id) && this.#replace((call) => call.isCancelled, 'it was cancelled'),
      5000,
    );
  }

  /** The calls that have not failed go to a new worker. */
  #replace(hasFailed, cause) {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = null;
    for (const [id, call] of this.#calls) {
      if (hasFailed(call)) this.#finish(id, cause);
      else this.#send(id, call.request);
    }
  }

  async #startWorker() {
    const cache = await Promise.resolve()
      .then(() => caches.open('glassbox'))
      .catch(() => null);
    const key = `https://glassbox.invalid/${COMPILER.version}`;
    const kept = await cache?.match(key);
    const packed = await (kept?.blob() ?? PageCompiler.#fetch());
    const script = new Blob([`onmessage = ${unpackInWorker}`], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(packed);
    const { data: version } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () =>
        reject(new Error('this site does not let the page start a worker. Ask whoever published it'));
    });
    if (version !== COMPILER.version) {
      worker.terminate();
      cache?.delete(key);
      throw new Error(
        `${PageCompiler.FILE} is damaged, or belongs to another version of this page. Ask whoever published the page to upload both again`,
      );
    }
    if (cache && !kept) {
      for (const old of await cache.keys()) cache.delete(old);
      cache.put(key, new Response(packed)).catch(() => {}); // Where there is no room, it is fetched again.
    }
    worker.onmessage = ({ data }) => this.#finish(data.id, data.reply);
    worker.onerror = ({ message }) =>
      this.#replace(
        () => true,
        `the compiler has stopped (${message}). Close other tabs and open the program again, or try another browser`,
      );
    return worker;
  }

  static async #fetch() {
    const bar = document.querySelector('#fetching progress');
    let size = 0;
    const count = new TransformStream({
      transform(chunk, next) {
        bar.value = (size += chunk.length) / COMPILER.size;
        next.enqueue(chunk);
      },
    });
    try {
      bar.parentNode.hidden = false;
      const response = await fetch(PageCompiler.FILE, { cache: 'no-cache' });
      if (!response.ok) throw new Error();
      return await new Response(response.body.pipeThrough(count)).blob();
    } catch {
      throw new Error(
        location.protocol === 'file:'
          ? `a page on disk may not load its compiler. Open your course's page instead. Or run "python3 -m http.server" in the folder that holds this page and ${PageCompiler.FILE}, and go to localhost:8000`
          : `the compiler could not be fetched. Check the connection and open the program again, or ask whoever published this page to put ${PageCompiler.FILE} beside it`,
      );
    } finally {
      bar.parentNode.hidden = true;
    }
  }
}
