// Unpacks the WebAssembly and hands it to `start`, or says why that cannot be done.

const canvas = document.getElementById('screen');

/** For browsers from before 2025. */
function decodeSlowly(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unpack() {
  const packed = document.getElementById('wasm').textContent;
  const bytes = Uint8Array.fromBase64?.(packed) ?? decodeSlowly(packed);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'Content-Type': 'application/wasm' } });
}

/**
 * In each frame Dear ImGui asks for the state of the graphics, to put it back afterwards. Nothing else uses
 * them, so the first answers will do, and a frame need not wait for the one before it to be drawn.
 */
function rememberAnswers(graphics) {
  const ask = graphics.getParameter.bind(graphics);
  const answers = new Map();
  graphics.getParameter = (name) => {
    if (!answers.has(name)) answers.set(name, ask(name));
    return answers.get(name);
  };
}

async function load() {
  if (!window.WebAssembly) return sayTooOld('WebAssembly');
  if (!window.DecompressionStream) return sayTooOld('compression streams');
  const compiling = WebAssembly.compileStreaming(unpack()).catch(() => null);
  // The graphics start while that goes on. A canvas is far quicker to size before it has any.
  const { width, height } = canvas.getBoundingClientRect();
  Object.assign(canvas, {
    width: Math.round(width * devicePixelRatio),
    height: Math.round(height * devicePixelRatio),
  });
  const graphics = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  });
  graphics?.flush();
  const compiled = await compiling;
  if (!graphics) {
    return say(
      'Glassbox needs WebGL 2, which this browser lacks or has turned off.\n' +
        'Turn on graphics acceleration in its settings, or try another browser.',
    );
  }
  if (!compiled) return sayTooOld('WebAssembly with SIMD');
  rememberAnswers(graphics);
  await start(
    await new Promise((resolve, reject) => {
      const instantiateWasm = (imports, use) =>
        void WebAssembly.instantiate(compiled, imports).then(use, reject);
      createModule({ instantiateWasm }).then(resolve, reject);
    }),
  );
}

load().catch((error) => say(`Glassbox could not start: ${error}`));
