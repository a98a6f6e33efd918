// The program keeps its files in a folder in memory. This mirrors that folder in localStorage, which every
// tab shares and which can still be written as a page closes.

/** Keeps a value for this tab alone, across a reload, where the browser allows that. */
function note(name, value) {
  try {
    sessionStorage.setItem(`glassbox/${name}`, JSON.stringify(value));
  } catch {
    // Only a convenience is lost.
  }
}

function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`glassbox/${name}`));
  } catch {
    return null;
  }
}

class PageStorage {
  static FOLDER = '/glassbox/'; // A file's key is its path.
  static RACE = 2000; // In milliseconds: ample for one tab to hear of another's write.
  #fs;
  #warn;
  #known = new Map(); // By path: the text that was stored, and the file's stamp at that time.
  #lastAdded = null;
  #isStale = true;
  #isTaken = () => false;

  constructor(fs, warn) {
    this.#fs = fs;
    this.#warn = warn;
    fs.mkdir(PageStorage.FOLDER);
    // A tab that was put to sleep has missed its storage events.
    for (const news of ['storage', 'pageshow', 'focus', 'visibilitychange']) {
      addEventListener(news, () => (this.#isStale = true), true);
    }
    addEventListener('storage', (event) => this.#mendRace(event));
  }

  /** Calls `begin`, and holds the lock files that it leaves open for as long as the tab lives. */
  async open(begin) {
    let hasBegun = false;
    const beginOnce = () => {
      hasBegun = true;
      this.read();
      begin();
    };
    try {
      await navigator.locks.request('glassbox/start', async () => {
        const held = (await navigator.locks.query()).held.map((lock) => lock.name);
        // After a reload, a tab goes back to its own games.
        const own = recall('locks');
        const canGoBack = own?.length > 0 && !own.some((path) => held.includes(path));
        this.#isTaken = (path) =>
          canGoBack ? path.endsWith('.lock') && !own.includes(path) : held.includes(path);
        beginOnce();
        const paths = this.#fs.streams
          .map((stream) => stream?.path)
          .filter((path) => path?.endsWith('.lock'));
        for (const path of paths) navigator.locks.request(path, () => new Promise(() => {}));
        note('locks', paths);
      });
    } catch (error) {
      if (hasBegun) throw error;
      beginOnce(); // A page sent by plain HTTP has no locks. Its tabs share their unfinished games.
    }
  }

  isLockedByAnotherTab(descriptor) {
    return this.#isTaken(this.#fs.getStream(descriptor).path);
  }

  /** Takes in what other tabs have stored. */
  read() {
    if (!this.#isStale) return;
    this.#isStale = false;
    try {
      const stored = Object.keys(localStorage).filter((key) => /^\/glassbox\/\w[\w.-]*$/.test(key));
      for (const path of new Set([...stored, ...this.#known.keys()])) {
        const text = localStorage.getItem(path);
        if (text === (this.#known.get(path)?.text ?? null)) continue;
        if (text === null) {
          this.#known.delete(path);
          this.#fs.unlink(path);
        } else {
          this.#fs.writeFile(path, text);
          this.#known.set(path, { text, stamp: this.#stamp(path) });
        }
      }
    } catch {
      // Storage is refused. The first write will say so.
    }
  }

  /** Stores what the program has changed. */
  write() {
    const paths = this.#fs
      .readdir(PageStorage.FOLDER)
      .filter((name) => !name.startsWith('.'))
      .map((name) => PageStorage.FOLDER + name);
    // Removing comes first, so that a renamed file needs no room twice.
    for (const path of this.#known.keys()) if (!paths.includes(path)) this.#store(path, null);
    for (const path of paths) {
      if (this.#stamp(path) !== this.#known.get(path)?.stamp)
        this.#store(path, this.#fs.readFile(path, { encoding: 'utf8' }));
    }
  }

  #stamp(path) {
    const { ino, size, mtime } = this.#fs.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  #store(path, text) {
    const before = this.#known.get(path)?.text ?? null;
    if (text === null) this.#known.delete(path);
    else this.#known.set(path, { text: before, stamp: this.#stamp(path) });
    try {
      if (text === null) return localStorage.removeItem(path);
      localStorage.setItem(path, text);
    } catch {
      return this.#warn();
    }
    this.#known.get(path).text = text;
    if (path.endsWith('/history.txt')) {
      this.#lastAdded = text.startsWith(before ?? '')
        ? { path, lines: text.slice(before?.length), at: Date.now() }
        : null;
    }
  }

  /** localStorage has no lock, so of two tabs that add to the history at once, one must add its lines again. */
  #mendRace(event) {
    const added = this.#lastAdded;
    if (event.key !== added?.path || Date.now() - added.at > PageStorage.RACE) return;
    const text = localStorage.getItem(added.path);
    if (text === null || text.includes(added.lines)) return;
    this.read();
    this.#fs.writeFile(added.path, text + added.lines);
    this.write();
  }
}
