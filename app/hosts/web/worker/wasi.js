// The compiler and a student's program are both WASI programs. Each gets files in memory, and nothing else.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';

// The library would copy a whole file at each write, and Clang writes an object in many thousands of pieces.
// A file's first bytes may be shared, so they are never written to.
const { fd_write } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (bytes) {
  const { data } = this.file;
  const end = Math.max(Number(this.file_pos) + bytes.length, data.length);
  if (end > (this.file.room?.length ?? -1) || data.buffer !== this.file.room.buffer) {
    this.file.room = new Uint8Array(2 * end);
    this.file.room.set(data);
  }
  this.file.data = this.file.room.subarray(0, end);
  return fd_write.call(this, bytes);
};

/** Gives the entries of the path's folder, which is made if need be, and the name within it. */
function locate(entries, path) {
  const names = path.split('/').filter(Boolean);
  for (const name of names.slice(0, -1)) {
    if (!(entries.get(name) instanceof Directory)) entries.set(name, new Directory([]));
    entries = entries.get(name).contents;
  }
  return [entries, names.at(-1)];
}

function store(root, path, bytes) {
  const [entries, name] = locate(root, path);
  entries.set(name, Object.assign(new File([]), { data: bytes }));
}

function rootOf(files) {
  const root = new Map();
  for (const [path, bytes] of files) store(root, path, bytes);
  return new PreopenDirectory('/', root);
}

/** Each start takes its own arguments, environment and folders. */
class Command {
  #wasi = new WASI([], [], [], { debug: false });

  constructor(module, imports = {}) {
    const { wasiImport } = this.#wasi;
    // The library counts an argument's characters, where it should count its bytes.
    wasiImport.args_sizes_get = (count, size) => {
      const memory = new DataView(this.exports.memory.buffer);
      memory.setUint32(count, this.#wasi.args.length, true);
      memory.setUint32(size, new TextEncoder().encode(this.#wasi.args.join(' ')).length + 1, true);
      return 0;
    };
    this.exports = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: wasiImport,
      ...imports,
    }).exports;
  }

  start(args, env, folders, print = () => {}) {
    const terminal = new ConsoleStdout(print);
    return Object.assign(this.#wasi, { args, env, fds: [terminal, terminal, terminal, ...folders] }).start(
      this,
    );
  }
}

/**
 * A student's program: see core/program/web/inside. A browser has room for only some hundred memories, and is slow to
 * free them, so all runs use one. Each starts with the data and the files as they first were.
 */
class Program {
  #wait;

  constructor(bytes, files) {
    this.command = new Command(new WebAssembly.Module(bytes), { glassbox: { wait: () => this.#wait() } });
    this.files = files;
    this.stackTop = this.command.exports.__stack_pointer.value;
    this.data = this.view(this.stackTop).slice();
  }

  view(address, size) {
    return new Uint8Array(this.command.exports.memory.buffer, address, size);
  }

  start(environment) {
    return new Process(this, environment);
  }

  run(environment, writes, wait) {
    const { __stack_pointer, reset } = this.command.exports;
    __stack_pointer.value = this.stackTop;
    this.view(this.stackTop).set(this.data);
    reset();
    for (const [address, bytes] of writes) this.view(address).set(bytes);
    this.#wait = wait;
    this.command.start(['program'], environment, [rootOf(this.files)]);
  }
}

/** One run. Until it has begun, the memory may be another's. */
export class Process {
  /** The one that a job has just asked to go on. */
  static wanted = null;
  /** Why it has stopped, once it has. */
  trap = null;
  #program;
  #environment;
  #writes = [];

  constructor(program, environment) {
    this.#program = program;
    this.#environment = environment;
  }

  write(address, bytes) {
    if (this.#writes) this.#writes.push([address, bytes.slice()]);
    else this.#program.view(address).set(bytes);
  }

  read(address, bytes) {
    bytes.set(this.#program.view(address, bytes.length));
  }

  want() {
    Process.wanted = this;
  }

  /** Runs it to its end, or until `wait` gives false. */
  run(wait) {
    const writes = this.#writes;
    this.#writes = null;
    try {
      this.#program.run(this.#environment, writes, wait);
    } catch (error) {
      this.trap = error.message ?? 'an exception was not caught';
    }
  }
}

/** Clang and LLD, with their system root in /usr and a student's files at the top. */
export class Tools {
  #llvm;
  #system = new Map();
  #files = new Map();

  constructor(llvm) {
    this.#llvm = llvm;
  }

  clear() {
    this.#files = new Map();
  }

  write(path, bytes) {
    if (path.startsWith('/usr/')) store(this.#system, path.slice('/usr'.length), bytes.slice());
    else this.#files.set(path, bytes.slice());
  }

  read(path) {
    const [entries, name] = locate(this.#system, path.slice('/usr'.length));
    return entries.get(name).data;
  }

  /** Gives null, or else what went wrong. The last word that follows -o names the output. */
  run(words) {
    const [entries, name] = locate(this.#system, words[words.lastIndexOf('-o') + 1].slice('/usr'.length));
    entries.delete(name);
    const decoder = new TextDecoder();
    let printed = '';
    const print = (bytes) => (printed += decoder.decode(bytes, { stream: true }));
    try {
      const folders = [rootOf(this.#files), new PreopenDirectory('/usr', this.#system)];
      return new Command(this.#llvm).start(words, [], folders, print) === 0 ? null : printed;
    } catch (error) {
      return `${printed}error: the compiler was stopped by the browser (${error.message})\n`;
    }
  }

  /** Gives a program, or why the browser refuses it. */
  load(bytes) {
    try {
      return new Program(bytes, this.#files);
    } catch (error) {
      return error.message;
    }
  }
}
