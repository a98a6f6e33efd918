function start(module) {
  const draw = () => module.draw(canvas.width, canvas.height);
  canvas.addEventListener('pointermove', () => requestAnimationFrame(draw));
  draw();
  say('');
  performance.mark('first frame');
}
