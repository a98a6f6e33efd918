// Files that the user chooses or drops are copied into memory, and files saved there are downloaded.
// A download stays there. So do a program's files, which follow the real ones where the browser lets the page look again.

class PageFiles {
  static DOWNLOADS = 'Downloads';
  static MOST_BYTES = 2 ** 25 + 1; // One more than the program takes, so that it refuses a larger file itself.
  #fs;
  #tell;
  #picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  #kept = { program: { paths: [] }, course: { paths: [] } };

  constructor(fs, tell) {
    this.#fs = fs;
    this.#tell = tell;
    fs.mkdir(PageFiles.DOWNLOADS);
    fs.mkdir('opened');
    this.#picker.addEventListener('change', () => this.openCopies(this.#picker.files));
    setInterval(() => document.hidden || this.#lookAgain(), 500);
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
      const text = event.dataTransfer.getData('text/plain');
      if (items.length > 0) this.#open(PageFiles.#listerOf(items));
      else if (text) tell((page) => page.openText(text));
    });
  }

  /** Only a handle can be read again, and only some browsers give one, and not to a page in a frame. */
  async choose(wantsFolder) {
    const walk = async (handle, folder = '') => {
      if (handle.kind === 'file') return [[folder + handle.name, await handle.getFile()]];
      const found = [];
      for await (const inner of handle.values())
        if (!inner.name.startsWith('.')) found.push(...(await walk(inner, `${folder}${handle.name}/`)));
      return found;
    };
    try {
      const handles = wantsFolder
        ? [await showDirectoryPicker()]
        : await showOpenFilePicker({ multiple: true });
      this.#open(async () => (await Promise.all(handles.map((handle) => walk(handle)))).flat());
    } catch (error) {
      if (error.name === 'AbortError') return;
      this.#picker.webkitdirectory = wantsFolder;
      this.#picker.value = ''; // Or choosing the same file again would be no change.
      this.#picker.click();
    }
  }

  static #listerOf(items) {
    const walk = async (entry) => {
      if (entry.isFile)
        return [[entry.fullPath.slice(1), await new Promise((give) => entry.file(give, give))]];
      const reader = entry.createReader();
      const found = [];
      // A folder is listed in batches. A page that was opened from disk may not list one at all.
      for (;;) {
        const batch = await new Promise((give) => reader.readEntries(give, () => give(null)));
        if (batch === null) return [[entry.fullPath.slice(1), null]];
        if (batch.length === 0) return found;
        for (const inner of batch) if (!inner.name.startsWith('.')) found.push(...(await walk(inner)));
      }
    };
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    const list = async ([entry, file]) => {
      const found = entry ? await walk(entry) : [];
      return entry?.isDirectory || found[0]?.[1] instanceof File ? found : [[file.name, file]];
    };
    return async () => (await Promise.all(dropped.map(list))).flat();
  }

  static #stampOf(files) {
    return files.map(([path, file]) => `${path} ${file?.size} ${file?.lastModified}`).join();
  }

  static async #read(files, onUnreadable) {
    const contents = new Map();
    for (const [path, file] of files) {
      try {
        contents.set(
          `opened/${path}`,
          new Uint8Array(
            await file.slice(0, /\.zip$/i.test(path) ? file.size : PageFiles.MOST_BYTES).arrayBuffer(),
          ),
        );
      } catch {
        onUnreadable(path);
      }
    }
    return contents;
  }

  /** Takes away the files at `old`, and writes the new ones. */
  #replace(old, contents = []) {
    for (const path of old) this.#fs.unlink(path);
    for (const [path, bytes] of contents) {
      this.#fs.mkdirTree(`${this.#fs.cwd()}/${path.slice(0, path.lastIndexOf('/'))}`);
      this.#fs.writeFile(path, bytes, { canOwn: true });
    }
  }

  /** These can be read only as they are now. */
  openCopies([...files]) {
    this.#open(() => files.map((file) => [file.webkitRelativePath || file.name, file]));
  }

  /** `list` gives the files, each with its path, which may start with a folder. */
  async #open(list) {
    const files = await list();
    const contents = await PageFiles.#read(files, (path) =>
      this.#tell((page) => page.reportUnreadable(path)),
    );
    const top = (path) => path.split('/', 2).join('/');
    const paths = [...contents.keys()];
    const chosen = [...new Set(paths.map(top))];
    for (const kind in this.#kept)
      if (this.#kept[kind].paths.some((path) => chosen.includes(top(path)))) this.#keep(kind, { paths: [] });
    this.#replace([], contents);
    const kind = this.#tell((page) => page.openFiles(chosen));
    if (kind) this.#keep(kind, { paths, list, stamp: PageFiles.#stampOf(files) });
    else this.#replace(paths);
  }

  #keep(kind, files) {
    this.#replace(this.#kept[kind].paths);
    this.#kept[kind] = files;
  }

  /** An editor may be half-way through saving, and then the next look finds the whole file. */
  async #lookAgain() {
    const watched = this.#kept.program;
    if (!watched.list || watched.isBusy) return;
    watched.isBusy = true;
    try {
      const files = await watched.list();
      if (PageFiles.#stampOf(files) === watched.stamp) return;
      const contents = await PageFiles.#read(files, () => {});
      if (contents.size < files.length || watched !== this.#kept.program) return;
      this.#replace(watched.paths, contents);
      Object.assign(watched, { paths: [...contents.keys()], stamp: PageFiles.#stampOf(files) });
      this.#tell(() => {});
    } catch {
      // The file is gone for now.
    } finally {
      watched.isBusy = false;
    }
  }

  download() {
    for (const name of this.#fs.readdir(PageFiles.DOWNLOADS).filter((entry) => !entry.startsWith('.'))) {
      const path = `${PageFiles.DOWNLOADS}/${name}`;
      const href = URL.createObjectURL(
        new Blob([this.#fs.readFile(path)], { type: 'application/octet-stream' }),
      );
      this.#fs.unlink(path);
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
  }
}
