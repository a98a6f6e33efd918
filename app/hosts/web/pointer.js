// The mouse, and the first finger.

function followPointer(tell, focus, afterTap) {
  const BUTTONS = [1, 2, 4]; // In Dear ImGui's order: left, right, middle.
  const PIXELS_A_NOTCH = 100;
  const LINES_A_NOTCH = 3;

  const send = (event) => {
    if (!event.isPrimary) return;
    tell((page) => {
      page.point(
        event.offsetX * devicePixelRatio,
        event.offsetY * devicePixelRatio,
        event.pointerType !== 'mouse',
      );
      BUTTONS.forEach((bit, button) => page.button(button, (event.buttons & bit) !== 0));
    });
  };
  canvas.addEventListener('pointermove', send);
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    focus();
    send(event);
  });
  canvas.addEventListener('pointerup', (event) => {
    send(event);
    if (event.pointerType !== 'mouse') afterTap();
  });
  for (const type of ['pointerleave', 'pointercancel']) {
    canvas.addEventListener(type, (event) => event.isPrimary && tell((page) => page.losePointer()));
  }
  // The first would take the focus from the text field, and the second opens the browser's menu.
  for (const type of ['mousedown', 'contextmenu'])
    canvas.addEventListener(type, (event) => event.preventDefault());

  canvas.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return; // The browser zooms.
      event.preventDefault();
      const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH;
      tell((page) => page.scroll(-event.deltaX / notch, -event.deltaY / notch));
    },
    { passive: false },
  );
}
