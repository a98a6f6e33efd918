// A browser hands over the clipboard freely only as the user pastes. At any other time it asks first.

class PageClipboard {
  #tell;

  constructor(tell, files) {
    this.#tell = tell;
    addEventListener('paste', (event) => {
      if (event.target.matches?.('#reader input')) return;
      event.preventDefault();
      const text = event.clipboardData.getData('text/plain');
      if (text) tell((page) => page.paste(text));
      else files.openCopies(event.clipboardData.files);
    });
  }

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A frame in another site's page, or a page sent by plain HTTP, has only the old way.
      const fill = (event) => {
        event.clipboardData.setData('text/plain', text);
        event.preventDefault();
      };
      addEventListener('copy', fill);
      const hasCopied = document.execCommand('copy');
      removeEventListener('copy', fill);
      if (!hasCopied) setTimeout(() => this.#tell((page) => page.reportNotCopied()));
    }
  }

  async ask() {
    const text = await Promise.resolve(navigator.clipboard?.readText?.()).catch(() => undefined);
    this.#tell((page) => page.answerPaste(text !== undefined, text ?? ''));
  }
}
