// The program keeps its files in a folder in memory. This mirrors that folder in localStorage, which every
// tab shares and which can still be written as a page closes.

class PageStorage {
  static FOLDER = '/glassbox/'; // A file's key is its path.
  static RACE = 2000; // In milliseconds: ample for one tab to hear of another's write.
  #fs;
  #warn;
  #known = new Map(); // By path: the text that was stored, the file's stamp then, and whether storing failed.
  #lastAdded = null;
  #isStale = true;
  #hasAskedToKeep = false;

  /** `wake` is called when another tab has stored something, and `warn` when this one cannot. */
  constructor(fs, wake, warn) {
    this.#fs = fs;
    this.#warn = warn;
    fs.mkdir(PageStorage.FOLDER);
    // A tab that was put to sleep has missed its storage events.
    for (const news of ['storage', 'pageshow', 'focus', 'visibilitychange']) {
      addEventListener(news, () => (this.#isStale = true), true);
    }
    addEventListener('storage', (event) => {
      this.#mendRace(event);
      wake();
    });
  }

  /** Keeps a value for this tab alone, across a reload, where the browser allows that. */
  static note(value) {
    try {
      sessionStorage.setItem('glassbox/tab', JSON.stringify(value));
    } catch {
      // The address still names the game.
    }
  }

  static recall() {
    try {
      return JSON.parse(sessionStorage.getItem('glassbox/tab'));
    } catch {
      return null;
    }
  }

  /** Whether a file with this in its name is only in memory. */
  hasLost(name) {
    return [...this.#known].some(([path, file]) => path.includes(name) && file.isLost);
  }

  /** Takes in what other tabs have stored, and says whether there was anything. */
  read() {
    if (!this.#isStale) return false;
    this.#isStale = false;
    let hasNews = false;
    try {
      const stored = Object.keys(localStorage).filter((key) => /^\/glassbox\/\w[\w.-]*$/.test(key));
      for (const path of new Set([...stored, ...this.#known.keys()])) {
        const text = localStorage.getItem(path);
        if (text === (this.#known.get(path)?.text ?? null)) continue;
        hasNews = true;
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
    return hasNews;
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
    else this.#known.set(path, { text: before, stamp: this.#stamp(path), isLost: true });
    try {
      if (text === null) return localStorage.removeItem(path);
      localStorage.setItem(path, text);
    } catch {
      return this.#warn();
    }
    Object.assign(this.#known.get(path), { text, isLost: false });
    // Safari clears a site's storage after seven days without a visit, unless it is asked to keep it.
    if (/lesson-draft|history/.test(path) && !this.#hasAskedToKeep) {
      this.#hasAskedToKeep = true;
      navigator.storage?.persist?.().catch(() => {});
    }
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
    this.#isStale = true;
    try {
      localStorage.setItem(added.path, text + added.lines);
    } catch {
      this.#warn();
    }
  }
}
