// Files that the user chooses or drops are copied into memory, and files saved there are downloaded.

class PageFiles {
  static DOWNLOADS = 'Downloads';
  static MOST_BYTES = 2 ** 20 + 1; // One more than the program takes, so that it refuses a larger file itself.
  #fs;
  #tell;
  #picker = Object.assign(document.createElement('input'), { type: 'file' });

  constructor(fs, tell) {
    this.#fs = fs;
    this.#tell = tell;
    fs.mkdir(PageFiles.DOWNLOADS);
    fs.mkdir('opened');
    this.#picker.addEventListener('change', () => this.open(this.#picker.files));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const { files } = event.dataTransfer;
      const text = event.dataTransfer.getData('text/plain');
      if (files.length > 0) this.open(files);
      else if (text) tell((page) => page.openText(text));
    });
  }

  choose() {
    this.#picker.value = ''; // Or choosing the same file again would be no change.
    this.#picker.click();
  }

  async open(files) {
    for (const file of [...files]) {
      const path = `opened/${file.name.replaceAll('/', '_')}`;
      try {
        this.#fs.writeFile(path, new Uint8Array(await file.slice(0, PageFiles.MOST_BYTES).arrayBuffer()));
      } catch {
        this.#tell((page) => page.reportUnreadable(file.name));
        continue;
      }
      this.#tell((page) => page.openFile(path));
      this.#fs.unlink(path);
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
