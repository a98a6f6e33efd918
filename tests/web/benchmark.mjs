// benchmark.mjs NATIVE_PROGRAM: the page's start against a bare page, its solver and its grader against the
// native ones, how soon it runs a program, and the longest that it holds the browser.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Tab, addressOf, launch, layoutOf } from './browser.mjs';
import { listenIn, replyWith, serve } from './site.mjs';

const browser = await launch();
const site = await serve();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function inFreshProfile(run, parent = browser) {
  const context = await parent.newContext({ viewport: { width: 1280, height: 720 } });
  try {
    return await run(context);
  } finally {
    await context.close();
  }
}

function report(what, ours, yardstick, other, limit) {
  console.log(
    `${what}: ${ours.toFixed(0)} ms, ${yardstick} ${other.toFixed(0)} ms; ratio ${(ours / other).toFixed(2)} (limit ${limit})`,
  );
}

/** From the start of loading until the first frame has been handed to the browser. */
function timeToFirstFrame(name, parent) {
  return inFreshProfile(async (context) => {
    const page = await context.newPage();
    await page.goto(addressOf(name));
    return page.evaluate(
      () =>
        new Promise((resolve) => {
          new PerformanceObserver((marks) => resolve(marks.getEntries()[0].startTime)).observe({
            type: 'mark',
            buffered: true,
          });
        }),
    );
  }, parent);
}

async function inNewBrowser(name) {
  const fresh = await launch();
  return timeToFirstFrame(name, fresh).finally(() => fresh.close());
}

async function compareStarts(where, time) {
  const times = { glassbox: [], bare: [] };
  for (let run = 0; run < 15; ++run) for (const name in times) times[name].push(await time(name));
  report(`first frame in ${where}`, median(times.glassbox), 'bare page', median(times.bare), 1.5);
}

/** The processor time of all the browser's processes, as the mean over `there` and `back` in turns. */
async function costOf(page, there, back) {
  const session = await browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  };
  const INPUTS = 30;
  await back();
  await page.waitForTimeout(3000);
  const before = await used();
  for (let input = 0; input < INPUTS; ++input) {
    await (input % 2 ? back : there)();
    await page.waitForTimeout(600);
  }
  return ((await used()) - before) / INPUTS;
}

/** The bare page answers a move of the pointer with one frame. */
async function compareInputs() {
  const [bare, pointing, step] = await inFreshProfile(async (context) => {
    const page = await context.newPage();
    await page.setViewportSize({ width: 1440, height: 860 });
    const point = () =>
      costOf(
        page,
        () => page.mouse.move(1000, 12),
        () => page.mouse.move(1020, 14),
      );
    await page.goto(addressOf('bare'));
    const frame = await point();
    await page.goto(`${addressOf('glassbox')}#game=roadster&layout=A1,O1,A15,O15,H8&seed=1`);
    return [
      frame,
      await point(),
      await costOf(
        page,
        () => page.keyboard.press('a'),
        () => page.keyboard.press('d'),
      ),
    ];
  });
  report('pointing at nothing', pointing, 'a bare frame', bare, 3);
  report('a step in the hangar', step, 'a bare frame', bare, 100);
}

async function compareSolvers(program) {
  const times = { page: [], native: [] };
  for (let run = 0; run < 5; ++run) {
    const ours = await inFreshProfile(async (context) => {
      const { page } = await Tab.open(context, '', { address: addressOf('engines') });
      return page.evaluate(() => work('solve', 5, 8));
    });
    const started = performance.now();
    const native = JSON.parse(
      execFileSync(program, 'solve --pegs 5 --colours 8 --strategy minimax --threads 1 --json'.split(' ')),
    );
    times.native.push(performance.now() - started);
    times.page.push(ours.milliseconds);
    if (ours.result !== native.total) throw new Error('the two solvers disagree');
  }
  report('5x8 minimax', median(times.page), 'native', median(times.native), 4);
}

/** The browser's own account of its longest task, while `window` does the work that `begin` gives it. */
function longestHold(what, window, begin, files = {}) {
  return inFreshProfile(async (context) => {
    const tab = await Tab.open(context, '', { files: { 'imgui.ini': layoutOf(window), ...files } });
    await tab.page.evaluate(() => {
      globalThis.holds = [];
      new PerformanceObserver((tasks) =>
        holds.push(...tasks.getEntries().map((task) => task.duration)),
      ).observe({ type: 'longtask' });
    });
    await begin(tab);
    await tab.page.waitForTimeout(8000);
    const longest = await tab.page.evaluate(() => Math.max(...holds));
    console.log(`longest hold, ${what}: ${longest > 0 ? longest : 'under 50'} ms (limit 100)`);
  });
}

/** Drops a program in a new browser, and then again with an edit. Its grading includes a build, on both sides. */
async function compareGraders(program, game, name, prompt) {
  const path = fileURLToPath(new URL(`../data/programs/${name}`, import.meta.url));
  const times = { first: [], edit: [], page: [], native: [], hold: [] };
  for (let run = 0; run < 5; ++run) {
    const fresh = await launch();
    await inFreshProfile(async (context) => {
      await listenIn(context);
      const tab = await Tab.open(context, '', { address: site.addressOf('glassbox') });
      await tab.page.evaluate(() => holds.splice(0));
      for (const [list, edit] of [
        [times.first, ''],
        [times.edit, '// An edit.\n'],
      ]) {
        const start = await tab.page.evaluate(() => performance.now());
        await tab.drop(name, readFileSync(path, 'utf8') + edit);
        list.push((await replyWith(tab, prompt)) - start);
        const end = await replyWith(tab, 'builds');
        if (edit) times.page.push(end - start);
      }
      times.hold.push(await tab.page.evaluate(() => Math.max(50, ...holds)));
    }, fresh).finally(() => fresh.close());
    const started = performance.now();
    if (spawnSync(program, ['grade', game, path]).status > 1) throw new Error('the sandbox did not grade it');
    times.native.push(performance.now() - started);
  }
  const [first, edit] = [times.first, times.edit].map((list) => median(list).toFixed(0));
  console.log(`${name}: first prompt ${first} ms (limit 10000), after an edit ${edit} ms (limit 2000)`);
  console.log(`${name}: longest hold at most ${Math.max(...times.hold)} ms (limit 100)`);
  report(`${name}: grading`, median(times.page), 'sandbox', median(times.native), 1);
}

const open = (hash) => (tab) => tab.page.evaluate((wanted) => (location.hash = wanted), hash);
const compare = (pegs, colours) => async (tab) => {
  // Each key waits for its frames, or a field would not be ready for its digit.
  for (const key of ['Tab', 'Tab', pegs, 'Tab', 'Tab', 'Tab', colours, 'Tab', 'Tab', 'Tab'])
    await tab.press(key);
  await tab.page.keyboard.press('Space', { delay: 80 });
};

await compareGraders(process.argv[2], 'mastermind', 'lab_sheet.c', 'Enter Guess');
await compareGraders(process.argv[2], 'mastermind', 'missing_break.cpp', 'Enter Guess');
await compareGraders(process.argv[2], 'roadster', 'roadster_three_bugs.cpp', 'to quit');
await compareStarts('a new browser', inNewBrowser);
await compareStarts('a running browser', timeToFirstFrame);
await compareInputs();
await compareSolvers(process.argv[2]);
await longestHold('the coach on 6x9', 'coach', open('game=mastermind&seed=1&pegs=6&colours=9&moves=112233'));
for (const [pegs, colours] of ['67', '48'])
  await longestHold(`strategies on ${pegs}x${colours}`, 'strategies', compare(pegs, colours));
await longestHold('the checker on 1 MiB', 'checker', (tab) =>
  tab.drop('run.txt', 'Round 1\nEnter Guess: 1 2 3 4 5 9\nO #\n'.repeat(2 ** 20 / 37)),
);
await longestHold(
  'a link of 10,000 turns',
  'timeline',
  open(`game=roadster&layout=O15,B1,A2,A1,B2&seed=3&moves=${'sw'.repeat(5000)}`),
);
await browser.close();
