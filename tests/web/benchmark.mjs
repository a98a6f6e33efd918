// benchmark.mjs NATIVE_PROGRAM: the page's start against a bare page, its solver against the native one, and
// the longest that it holds the browser.
import { execFileSync } from 'node:child_process';
import { Tab, addressOf, launch, layoutOf } from './browser.mjs';

const browser = await launch();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function inFreshProfile(run) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  try {
    return await run(context);
  } finally {
    await context.close();
  }
}

function report(what, ours, yardstick, other, limit) {
  console.log(`${what}: ${ours.toFixed(0)} ms, ${yardstick} ${other.toFixed(0)} ms; ratio ${(ours / other).toFixed(2)} (limit ${limit})`);
}

/** From the start of loading until the first frame's pixels can be read back. */
function timeToFirstFrame(name) {
  return inFreshProfile(async (context) => {
    const page = await context.newPage();
    await page.addInitScript(() => {
      window.drawn = new Promise((resolve) => {
        performance.mark = () => {
          const gl = canvas.getContext('webgl2');
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          resolve(performance.now());
        };
      });
    });
    await page.goto(addressOf(name));
    return page.evaluate(() => window.drawn);
  });
}

async function compareStarts() {
  const times = { glassbox: [], bare: [] };
  for (let run = 0; run < 15; ++run) for (const name in times) times[name].push(await timeToFirstFrame(name));
  report('first frame', median(times.glassbox), 'bare page', median(times.bare), 1.5);
}

async function compareSolvers(program) {
  const times = { page: [], native: [] };
  for (let run = 0; run < 5; ++run) {
    const ours = await inFreshProfile(async (context) => {
      const { page } = await Tab.open(context, '', { address: addressOf('engines') });
      return page.evaluate(() => solve(5, 8));
    });
    const started = performance.now();
    const native = JSON.parse(execFileSync(program, 'solve --pegs 5 --colours 8 --strategy minimax --threads 1 --json'.split(' ')));
    times.native.push(performance.now() - started);
    times.page.push(ours.milliseconds);
    if (ours.total !== native.total) throw new Error('the two solvers disagree');
  }
  report('5x8 minimax', median(times.page), 'native', median(times.native), 4);
}

/** Times each frame and each slice while `window` does the work that `begin` gives it. */
function longestHold(what, window, begin, files = {}) {
  return inFreshProfile(async (context) => {
    await context.addInitScript(() => {
      globalThis.longest = 0;
      const timed = (call) => (...details) => {
        const started = performance.now();
        call(...details);
        longest = Math.max(longest, performance.now() - started);
      };
      const ask = requestAnimationFrame;
      globalThis.requestAnimationFrame = (call) => ask(timed(call));
      const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
      Object.defineProperty(MessagePort.prototype, 'onmessage', { set(call) { set.call(this, timed(call)); } });
    });
    const tab = await Tab.open(context, '', { files: { 'imgui.ini': layoutOf(window), ...files } });
    await tab.page.evaluate(() => (longest = 0));
    const started = performance.now();
    await begin(tab);
    await tab.page.waitForTimeout(300);
    await tab.rest();
    const longest = await tab.page.evaluate(() => globalThis.longest);
    console.log(`longest hold, ${what}: ${longest.toFixed(0)} ms in ${((performance.now() - started) / 1000).toFixed(1)} s; ${(longest / 100).toFixed(2)} of 100 ms`);
    if (process.env.SHOTS) await tab.page.screenshot({ path: `${process.env.SHOTS}/${window}.png` });
  });
}

await compareStarts();
await compareSolvers(process.argv[2]);
const open = (hash) => (tab) => tab.page.evaluate((wanted) => (location.hash = wanted), hash);
const rounds = (bytes) => 'Round 1\nEnter Guess: 1 2 3 4 5 9\nO #\n'.repeat(bytes / 37);
await longestHold('the coach on 6x9', 'mastermind-coach', open('game=mastermind&seed=1&pegs=6&colours=9&moves=112233'));
await longestHold('strategies', 'strategies', (tab) => tab.press('Tab', 'Tab'));
await longestHold('the checker on 1 MiB', 'checker', (tab) => tab.drop('run.txt', rounds(2 ** 20)));
await longestHold('a link of 10,000 turns', 'timeline', open(`game=roadster&layout=O15,B1,A2,A1,B2&seed=3&moves=${'sw'.repeat(5000)}`));
await browser.close();
