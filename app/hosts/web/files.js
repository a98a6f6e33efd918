// Files that the user chooses or drops are copied into memory, and files saved there are downloaded.

class PageFiles {
  static DOWNLOADS = 'Downloads';
  static MOST_BYTES = 2 ** 25 + 1; // One more than the program takes, so that it refuses a larger file itself.
  #fs;
  #tell;
  #picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });

  constructor(fs, tell) {
    this.#fs = fs;
    this.#tell = tell;
    fs.mkdir(PageFiles.DOWNLOADS);
    fs.mkdir('opened');
    this.#picker.addEventListener('change', () =>
      this.open([...this.#picker.files].map((file) => [file.webkitRelativePath || file.name, file])),
    );
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const items = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
      const text = event.dataTransfer.getData('text/plain');
      if (items.length > 0) this.#openDropped(items);
      else if (text) tell((page) => page.openText(text));
    });
  }

  choose(wantsFolder) {
    this.#picker.webkitdirectory = wantsFolder;
    this.#picker.value = ''; // Or choosing the same file again would be no change.
    this.#picker.click();
  }

  async #openDropped(items) {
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
        for (const inner of batch) found.push(...(await walk(inner)));
      }
    };
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? walk(entry) : [[item.getAsFile().name, item.getAsFile()]];
    });
    this.open((await Promise.all(found)).flat());
  }

  // Each file comes with its path, which may start with a folder.
  async open(files) {
    const contents = new Map();
    for (const [path, file] of files) {
      try {
        contents.set(
          `opened/${path}`,
          new Uint8Array(await file.slice(0, PageFiles.MOST_BYTES).arrayBuffer()),
        );
      } catch {
        this.#tell((page) => page.reportUnreadable(path));
      }
    }
    for (const [path, bytes] of contents) {
      this.#fs.mkdirTree(`${this.#fs.cwd()}/${path.slice(0, path.lastIndexOf('/'))}`);
      this.#fs.writeFile(path, bytes);
    }
    const chosen = new Set([...contents.keys()].map((path) => path.split('/', 2).join('/')));
    this.#tell((page) => page.openFiles([...chosen]));
    for (const path of contents.keys()) this.#fs.unlink(path);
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
