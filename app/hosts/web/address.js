// The page's address opens a game, and then follows it.

class PageAddress {
  static PAUSE = 400; // In milliseconds. Browsers refuse changes that come much faster.
  #tell;
  #timer = null;

  constructor(tell) {
    this.#tell = tell;
    addEventListener('hashchange', () => tell((page) => page.openLink(location.hash.slice(1), false)));
  }

  /** `before` is what this tab's address ended in when it was last left, and `program` what it had open. */
  open(before, program) {
    // A reload asks for the address as it was, which may have lagged behind the game.
    const isReload = performance.getEntriesByType('navigation')[0]?.type === 'reload';
    const hash = (isReload ? before : null) ?? location.hash;
    if (program) this.#tell((page) => page.recallProgram(program, hash === ''));
    this.#tell((page) => page.openLink(hash.slice(1), hash === before));
  }

  follow(page) {
    if (this.#timer !== null || !page.takeAddressChange()) return;
    try {
      history.replaceState(null, '', location.href.split('#')[0] + page.hash());
    } catch {
      // A sandboxed frame may not change its address, and nobody sees that one.
    }
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.follow(page);
    }, PageAddress.PAUSE);
  }
}
