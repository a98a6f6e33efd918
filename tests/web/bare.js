function start(module) {
  module.draw(canvas.width, canvas.height);
  say('');
  performance.mark('first frame');
}
