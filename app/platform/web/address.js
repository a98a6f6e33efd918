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
    // The address may have lagged behind the game when the page was reloaded.
    const last = recall('address');
    this.#open(last?.shown === location.hash ? last.meant : location.hash);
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

  remember(page) {
    note('address', this.#timer === null ? null : { shown: location.hash, meant: page.hash() });
  }

  #open(hash) {
    note('address', null);
    this.#tell((page) => page.openLink(hash.slice(1)));
  }
}
