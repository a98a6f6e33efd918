// The screen as ordinary text and controls, for screen readers. It shows while it has the focus.

const isInReader = () => Boolean(document.activeElement?.closest('#reader'));

class PageReader {
  static TAGS = ['p', 'h3', 'button', 'input']; // In the order of `Node::Kind`.
  static MOST_LINES = 40;
  #log = document.getElementById('log');
  #regions = document.getElementById('regions');
  #beforeDialog = null;

  /** `act` takes a control's ID, its text, and whether Enter was pressed. */
  constructor(act) {
    const send = ({ target }, isEntered) => act(target.node.id, target.value, isEntered);
    this.#regions.addEventListener('click', (event) => event.target.matches('button') && send(event, false));
    this.#regions.addEventListener('input', (event) => send(event, false));
    this.#regions.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing || !event.target.matches('input')) return;
      event.preventDefault(); // It would also press a button that gets the focus.
      send(event, true);
    });
    addEventListener('keydown', (event) => {
      if (event.code !== 'KeyI' || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey)
        return;
      event.preventDefault();
      this.#enter();
      this.#regions.querySelector('[aria-label=Play]:not([inert]) button')?.click();
    });
  }

  /** `regions` is null if they are as before. */
  follow(regions, speech) {
    for (const line of speech.split('\n').filter(Boolean))
      this.#log.append(Object.assign(document.createElement('p'), { textContent: line }));
    while (this.#log.childElementCount > PageReader.MOST_LINES) this.#log.firstChild.remove();
    if (speech) this.#log.scrollTop = this.#log.scrollHeight;
    if (!regions) return;

    const focused = isInReader() ? document.activeElement : null;
    const home = focused?.parentElement;
    const hasDialog = regions.some((region) => region.isDialog);
    PageReader.#fill(
      this.#regions,
      regions,
      (region) => ['section', region.title],
      (section, region) => {
        const { title, isDialog, isLive } = region;
        section.inert = hasDialog && !isDialog;
        section.setAttribute('aria-label', title);
        section.setAttribute('role', isDialog ? 'dialog' : 'region');
        if (isLive) section.setAttribute('aria-live', 'polite');
        const keyOf = (node) => [PageReader.TAGS[node.kind] ?? 'h2', node.id || node.text];
        PageReader.#fill(section, [{ text: title }, ...region.nodes], keyOf, PageReader.#show);
      },
    );

    if (!focused || (focused.isConnected && !home.inert)) return;
    if (home.isConnected && home.inert) this.#beforeDialog = focused;
    this.#enter(
      hasDialog ? null : home.isConnected ? home.querySelector('input, button') : this.#beforeDialog,
    );
  }

  /** The first text box is the one for moves, or a dialog's. */
  #enter(wanted) {
    const first = (tag) => this.#regions.querySelector(`section:not([inert]) ${tag}`);
    (wanted?.isConnected ? wanted : (first('input') ?? first('button')))?.focus();
  }

  /** Keeps the elements that are still wanted, so that the focus stays and only what is new is announced. */
  static #fill(parent, items, keyOf, show) {
    const spare = new Set(parent.children);
    const elements = items.map((item) => {
      const [tag, name] = keyOf(item);
      const key = `${tag} ${name}`;
      const element =
        [...spare].find((old) => old.key === key) ?? Object.assign(document.createElement(tag), { key });
      spare.delete(element);
      show(element, item);
      return element;
    });
    for (const element of spare) element.remove();
    elements.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    });
  }

  static #show(element, node) {
    element.node = node;
    if (element.matches('input')) {
      Object.assign(element, { autocomplete: 'off', maxLength: 255, placeholder: node.text });
      element.setAttribute('aria-label', node.text);
      if (element.value !== node.value) element.value = node.value;
    } else if (element.textContent !== node.text) {
      element.textContent = node.text;
    }
    // A button that is disabled in earnest would lose the focus.
    if (node.id) element.setAttribute('aria-disabled', !node.isEnabled);
    if (node.isChosen !== undefined) element.setAttribute('aria-pressed', node.isChosen);
  }
}
