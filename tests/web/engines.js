function start(module) {
  const worker = new MessageChannel();
  worker.port1.onmessage = () => module._run_slice();
  window.engines = module;
  window.solve = (pegs, colours) =>
    new Promise((resolve) => {
      const started = performance.now();
      let slices = 0;
      module.solveInSlices(
        pegs,
        colours,
        () => worker.port2.postMessage(++slices),
        (total) => resolve({ total, slices, milliseconds: performance.now() - started }),
      );
    });
  say('');
}
