// The page's address opens a game, and then follows it.

class PageAddress {
  static PAUSE = 400; // In milliseconds. Browsers refuse changes that come much faster.
  #tell;
  #timer = null;

  constructor(tell) {
    this.#tell = tell;
    addEventListener('hashchange', () => this.#open(location.hash));
  }

  open() {
    // A reload asks for the address as it was, which may have lagged behind the game.
    const isReload = performance.getEntriesByType('navigation')[0]?.type === 'reload';
    this.#open((isReload ? recall('address') : null) ?? location.hash);
  }

  follow(page) {
    if (this.#timer !== null || !page.takeAddressChange()) return;
    note('address', null);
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

  remember(page) {
    note('address', page.hash());
  }

  #open(hash) {
    note('address', null);
    this.#tell((page) => page.openLink(hash.slice(1)));
  }
}
