// The worker. ../compiler.js has unpacked its `files`, and each message starts or cancels a job.
import createModule from 'worker_module';
import { Process, Tools } from './wasi.js';

const jobs = new Map();
let loading = null;

async function load(files) {
  self.files = null; // What is still needed is copied, so the rest can be freed.
  const tools = new Tools(await WebAssembly.compile(files.get('llvm.wasm')));
  for (const [path, bytes] of files) if (path.startsWith('/usr/')) tools.write(path, bytes);
  const own = await WebAssembly.compile(files.get('worker.wasm'));
  files.clear();
  return createModule({
    tools,
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(own, imports)),
  });
}

/** Lets messages in, and other jobs have their turn. Unlike a timer, a message is never held back. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** A job runs until it wants a program to go on. That runs until it wants a line, and resumes the job. */
async function serve(module, id, job) {
  const address = job.address();
  const resume = () => {
    Process.wanted = null;
    module._resume(address);
    return Process.wanted;
  };
  for (let wanted = resume(), rested = 0; wanted !== null; ) {
    if (performance.now() > rested + 10) rested = await breathe().then(() => performance.now());
    const process = wanted;
    process.run(() => (wanted = resume()) === process);
    if (wanted === process) wanted = resume();
  }
  const reply = job.reply().slice();
  postMessage({ id, reply }, [reply.buffer]);
  jobs.delete(id);
  job.delete();
}

onmessage = async ({ data }) => {
  const module = await (loading ??= load(self.files));
  if (!data.request) return jobs.get(data.id)?.cancel();
  jobs.set(data.id, new module.Job(data.request));
  await serve(module, data.id, jobs.get(data.id));
};
onunhandledrejection = ({ reason }) => reportError(reason);
