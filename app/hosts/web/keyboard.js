// Keys, and the unseen text field through which a phone's keyboard and composed characters come in.

class PageKeyboard {
  static FILLER = '  '; // With nothing to delete, a phone's Backspace would go unnoticed.
  #field = document.getElementById('typing');
  #typed = '';
  #wantsText = false;
  #tell;

  constructor(tell, isMac) {
    this.#tell = tell;
    const send = (event, action) => {
      const isAltGr = event.getModifierState('AltGraph') && !isMac;
      const label = event.key.length === 1 ? event.key : '';
      // A phone's Enter and Backspace have no place.
      const place = event.code || (label ? '' : event.key);
      return tell((page) =>
        page.key({
          place,
          label,
          action,
          ctrl: event.ctrlKey && !isAltGr,
          shift: event.shiftKey,
          alt: event.altKey && !isAltGr,
          meta: event.metaKey,
        }),
      );
    };
    addEventListener('keydown', (event) => {
      if (event.key === undefined || event.isComposing || event.keyCode === 229) return;
      if (PageKeyboard.#isForReader(event)) return;
      const isOurs = send(event, event.repeat ? 'repeat' : 'press');
      // A Mac reports no release while Cmd is down.
      if (event.metaKey && event.key !== 'Meta') send(event, 'release');
      const isCommand =
        event.metaKey ||
        (event.ctrlKey && !event.altKey) ||
        (event.altKey && !event.ctrlKey && !(isMac && this.#wantsText));
      const types = event.key.length === 1 && !isCommand;
      if (types) tell((page) => page.type(event.key));
      if (isOurs || types) event.preventDefault();
    });
    addEventListener('keyup', (event) => event.key !== undefined && send(event, 'release'));
    addEventListener('blur', () => tell((page) => page.setFocus(false)));
    addEventListener('focus', () => tell((page) => page.setFocus(true)));
    this.#field.addEventListener('input', () => this.#takeEdit());
  }

  /** The field stands at the caret, because an input method shows its candidates beside it. */
  follow(caret) {
    if (caret) {
      const [left, top, height] = [caret.left, caret.top, caret.height].map(
        (length) => length / devicePixelRatio,
      );
      Object.assign(this.#field.style, {
        left: `${left}px`,
        top: `${canvas.offsetTop + top}px`,
        height: `${height}px`,
      });
      this.#field.inputMode = caret.isNumber ? 'numeric' : 'text';
    }
    if (Boolean(caret) === this.#wantsText) return;
    this.#wantsText = Boolean(caret);
    this.#field.value = this.#typed = PageKeyboard.FILLER;
    if (document.hasFocus() && !isInReader()) this.focus();
  }

  /** There the browser moves, presses and edits, and only shortcuts are Glassbox's. */
  static #isForReader({ key, ctrlKey, altKey, metaKey, target }) {
    if (!isInReader() || /^(F\d|Escape|PageUp|PageDown)$/.test(key)) return false;
    const edits = target.matches('input') && /^([acvxyz]|Arrow.*|Home|End|Backspace)$/i.test(key);
    return edits || key === 'Alt' || !(metaKey || ctrlKey !== altKey); // Ctrl with Alt is AltGr.
  }

  focus() {
    (this.#wantsText ? this.#field : canvas).focus({ preventScroll: true });
  }

  /** A phone rewrites the word that is being typed, so only the difference is passed on. */
  #takeEdit() {
    const before = [...this.#typed];
    const now = [...this.#field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) ++same;
    this.#tell((page) => {
      for (let count = same; count < before.length; ++count) {
        for (const action of ['press', 'release']) page.key({ place: 'Backspace', label: '', action });
      }
      page.type(now.slice(same).join(''));
    });
    if (now.length === 0) this.#field.value = PageKeyboard.FILLER;
    this.#typed = this.#field.value;
  }
}
