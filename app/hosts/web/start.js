// The main loop. As on the desktop, it sleeps until there is input or the interface asks for a frame.

function start(module) {
  const isTouchScreen = matchMedia('(pointer: coarse)').matches;
  const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const notices = document.getElementById('notices');
  const storage = new PageStorage(module.FS, wake, () => tell((page) => page.warnNotKept()));
  const files = new PageFiles(module.FS, tell);
  const clipboard = new PageClipboard(tell, files);
  const keyboard = new PageKeyboard(tell, isMac);
  const reader = new PageReader((...request) => {
    tell((page) => page.act(...request));
    draw(); // The next key must find this one done.
    draw();
  });
  const address = new PageAddress(tell);
  module.compiler = new PageCompiler((hasNews) => {
    if (page) module._wake_sleepers();
    if (hasNews) wake();
  });
  const worker = new MessageChannel(); // Unlike a timer, a message is never held back.
  let page = null; // The C++ side: see page.hpp.
  let hasStarted = false;
  let isFrameWanted = false;
  let alarm = 0;
  let devicePixels = null;

  /** Any call may write a file, and another tab's version of it must neither be missed nor replace that. */
  function withFiles(call) {
    if (storage.read()) page.sync();
    const result = call(page);
    storage.write();
    return result;
  }

  /** Calls into the page, if it is running, and then draws. */
  function tell(call) {
    wake();
    return page ? withFiles(call) : undefined;
  }

  function wake() {
    if (!isFrameWanted) {
      requestAnimationFrame(() => {
        isFrameWanted = false;
        draw();
      });
    }
    isFrameWanted = true;
  }

  /** One pixel of the canvas is one of the screen's, which keeps text sharp. */
  function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    const fit = (length, exact) => {
      const pixels = length * devicePixelRatio;
      return Math.max(Math.abs(exact - pixels) <= 1 ? exact : Math.round(pixels), 1);
    };
    const width = fit(box.width, devicePixels?.inlineSize);
    const height = fit(box.height, devicePixels?.blockSize);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }

  function draw() {
    if (!page) return;
    clearTimeout(alarm);
    fitCanvas();
    const sleep = withFiles(() => page.frame(canvas.width, canvas.height, devicePixelRatio));
    files.download();
    address.follow(page);
    keyboard.follow(page.caret());
    if (hasStarted) reader.follow(page.takeRegions(), page.takeSpeech());
    canvas.style.cursor = page.cursor();
    if (notices.textContent !== page.notices()) notices.textContent = page.notices();
    if (sleep === 0) wake();
    else if (sleep > 0) alarm = setTimeout(wake, sleep * 1000);
  }

  /** For what cannot wait for the browser's next frame. */
  function catchUp() {
    while (page?.hasWaitingInput()) draw();
  }

  /** A hidden page may be closed without another word. */
  function save() {
    if (!page) return;
    catchUp();
    withFiles(() => page.sync());
    // A program too large for the storage must not cost the rest its place.
    const tab = { hash: page.hash(), memory: page.memory() };
    for (const value of [tab, { ...tab, program: page.program() }]) PageStorage.note(value);
  }

  const before = PageStorage.recall();
  storage.read();
  page = module.openPage({
    address: `${location.protocol}//${location.host}${location.pathname}`,
    memory: before?.memory ?? '',
    isTouchScreen,
    isMac,
    chooseFiles: (wantsFolder) => files.choose(wantsFolder),
    copy: (text) => clipboard.copy(text),
    askToPaste: () => clipboard.ask(),
    drawGlyph,
    wantsLessMotion: () => lessMotion.matches,
    isFullScreen: () => Boolean(document.fullscreenElement),
    setFullScreen: async (isWanted) => {
      try {
        await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        tell((page) => page.reportNoFullScreen());
      }
    },
    work: () => worker.port2.postMessage(null),
  });
  storage.write();
  worker.port1.onmessage = () => page && module._run_slice();
  // A phone opens its keyboard and its file dialog only in the very moment of a tap.
  followPointer(
    tell,
    () => keyboard.focus(),
    () => {
      catchUp();
      draw();
    },
  );
  address.open(before?.hash, before?.program);

  new ResizeObserver(([entry]) => {
    devicePixels = entry.devicePixelContentBoxSize?.[0];
    wake();
  }).observe(canvas);
  // Safari lays its keyboard over the page, and tells only the visual viewport. A pinch is the browser's affair.
  for (const type of ['resize', 'scroll']) {
    visualViewport.addEventListener(type, ({ target: { scale, offsetTop, height } }) => {
      const isCovered = scale < 1.01 && height < document.documentElement.clientHeight - 1;
      Object.assign(
        canvas.style,
        isCovered ? { top: `${offsetTop}px`, height: `${height}px` } : { top: '', height: '' },
      );
    });
  }
  (function followPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
      once: true,
    });
    wake();
  })();
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault()); // Asks to have it back.
  canvas.addEventListener('webglcontextrestored', () => tell((page) => page.restoreGraphics()));
  document.addEventListener('visibilitychange', () => (document.hidden ? save() : wake()));
  addEventListener('pagehide', save);
  addEventListener('beforeunload', (event) => {
    save();
    if (page?.hasDraft() && storage.hasLost('lesson-draft')) event.preventDefault(); // The browser then asks.
  });
  addEventListener('error', (event) => {
    if (!(event.error instanceof WebAssembly.RuntimeError)) return;
    page = null;
    say(`Glassbox has stopped, perhaps for lack of memory. Reload the page to go on.\n${event.message}`);
  });

  keyboard.focus();
  draw();
  say('');
  hasStarted = true;
  performance.mark('first frame');
}
