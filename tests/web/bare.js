function start(module) {
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  module.draw(canvas.width, canvas.height);
  say('');
  performance.mark('first frame');
}
