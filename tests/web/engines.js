function start(module) {
  const worker = new MessageChannel();
  let slices = 0;
  worker.port1.onmessage = () => module._run_slice();
  module.askForSlice = () => worker.port2.postMessage(++slices);
  module.compiler = new PageCompiler(() => module._wake_sleepers());
  window.engines = module;
  /** Calls one of the module's functions that work in slices. */
  window.work = async (name, ...inputs) => {
    const started = performance.now();
    slices = 0;
    const result = JSON.parse(await new Promise((resolve) => module[name](...inputs, resolve)));
    return { result, slices, milliseconds: performance.now() - started };
  };
  say('');
}
