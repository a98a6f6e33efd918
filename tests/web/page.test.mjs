// The page on a laptop.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Tab, addressOf, launch, layoutOf, pathOf, until } from './browser.mjs';
import { browserTest } from './fixture.mjs';

const CODE = '#game=mastermind&seed=2930';
const HUNT = '#game=roadster&seed=2930';

test('The page is at most 2 MB gzipped', () => {
  assert.ok(gzipSync(readFileSync(pathOf('glassbox'))).length <= 2_000_000);
});

test('With no WebGL 2 it says so', async () => {
  const browser = await launch('--disable-webgl2');
  try {
    const page = await browser.newPage();
    await page.goto(addressOf('glassbox'));
    await until(() => page.textContent('#message'), /needs WebGL 2/);
  } finally {
    await browser.close();
  }
});

for (const [feature, need] of [
  ['WebAssembly', /needs WebAssembly, .*\n.*2023/],
  ['DecompressionStream', /needs compression streams/],
]) {
  browserTest(`With no ${feature} it says so`, {}, async (context) => {
    await context.addInitScript((name) => delete window[name], feature);
    const page = await context.newPage();
    await page.goto(addressOf('glassbox'));
    await until(() => page.textContent('#message'), need);
  });
}

test('A browser that cannot read the script is told that it is too old', async () => {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.setContent(
      readFileSync(pathOf('glassbox'), 'utf8').replace('class PageReader', 'clash PageReader'),
    );
    await until(() => page.textContent('#message'), /needs a newer JavaScript/);
  } finally {
    await browser.close();
  }
});

browserTest('A page that is slow to come paints its word about that', {}, async (context) => {
  const start = readFileSync(pathOf('glassbox')).subarray(0, 100_000);
  const server = createServer((_, response) => response.write(start))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  await until(() => page.evaluate(() => performance.getEntriesByName('first-contentful-paint').length), 1);
  await until(() => page.textContent('#message'), /^Loading Glassbox…/);
});

browserTest(
  'A link from a plain host is ready for keys, and the address follows the game',
  {},
  async (context) => {
    const server = createServer((_, response) => response.end(readFileSync(pathOf('glassbox'))))
      .listen(0, '127.0.0.1')
      .unref();
    await once(server, 'listening');
    const tab = await Tab.open(context, `${HUNT}&moves=ww`, {
      address: `http://127.0.0.1:${server.address().port}/`,
    });
    const entries = await tab.page.evaluate(() => history.length);
    await tab.press('a', 'a', 'ArrowDown', 's');
    await until(tab.hash, `${HUNT}&moves=wwaass`);
    await tab.press('PageUp', 'PageUp');
    await until(tab.hash, `${HUNT}&moves=wwaa`);
    assert.equal(await tab.page.evaluate(() => history.length), entries);
  },
);

browserTest(
  'A bad link loses nothing, and a set-up placed by hand leaves the address',
  {},
  async (context) => {
    const tab = await Tab.open(context, `${CODE}&moves=1234`);
    await tab.page.goto(`${addressOf('glassbox')}#game=mastermind&seed=%25s`);
    await until(tab.notices, /Cannot open the link.*seed/);
    await tab.press('Escape', ...'1111', 'Enter');
    await until(tab.hash, `${CODE}&moves=1234,1111`);

    await tab.page.goto(`${addressOf('glassbox')}#game=mastermind&secret=6543`);
    await until(tab.hash, '');
    await tab.reload();
    await tab.press(...'6543', 'Enter');
    await until(tab.file('history.txt'), /secret=6543 result=won/);
  },
);

browserTest('A reload keeps the game, its future and the layout, and counts nothing', {}, async (context) => {
  const tab = await Tab.open(context, HUNT);
  await tab.page.mouse.move(500, 55); // Roadster's tab.
  await tab.page.mouse.down();
  await tab.page.mouse.move(200, 55, { steps: 4 });
  await tab.rest();
  await tab.page.mouse.up();
  for (const key of [...'wwaa', 'PageUp']) await tab.page.keyboard.press(key);
  await tab.reload();
  await tab.press('PageDown');
  await until(tab.hash, `${HUNT}&moves=wwaa`);
  assert.match(await tab.file('imgui.ini')(), /Pane=mastermind,\*roadster/);
  assert.equal(await tab.file('history.txt')(), null);
});

browserTest('A game is one game in two tabs, by any of its addresses', {}, async (context) => {
  const first = await Tab.open(context, CODE);
  await first.press(...'1234', 'Enter');
  await until(first.file('seen-mastermind.txt'), /-/);
  const second = await Tab.open(context, CODE);
  assert.match(await second.notices(), /already begun/);
  await second.page.evaluate(() => (location.hash = 'game=mastermind&seed=1'));
  await until(second.notices, /kept for later/);
  await second.page.goBack();
  await until(second.hash, `${CODE}&moves=1234`);
  await Promise.all([first, second].map((tab) => tab.press(...'6332')));
  await Promise.all([first, second].map((tab) => tab.press('Enter')));
  await Promise.all([first.reload(), second.reload()]);
  await until(first.file('history.txt'), /^[^\n]*assisted=no[^\n]*turns=2 moves=1234,6332\n$/);
});

browserTest('Two tabs keep their own games and windows, and share the history', {}, async (context) => {
  const tabs = [await Tab.open(context, CODE), await Tab.open(context, '#game=mastermind&seed=4358')];
  for (const tab of tabs) await tab.press(...'1234', 'Enter');
  await tabs[0].press('Alt+w'); // Closes its board.
  await tabs[1].press('Alt+8');
  await Promise.all(tabs.map((tab) => tab.reload()));
  assert.match(await tabs[0].hash(), /game=roadster/);
  await tabs[0].press('Alt+1');
  await Promise.all(tabs.map((tab) => tab.press(...'6332')));
  await Promise.all(tabs.map((tab) => tab.press('Enter')));
  const games = async () => (await tabs[0].file('history.txt')())?.match(/seed=.*/g).sort();
  await until(
    games,
    [2930, 4358].map((seed) => `seed=${seed} result=won turns=2 moves=1234,6332`),
  );
});

browserTest('Where storage is refused it plays on, with one warning', {}, async (context) => {
  await context.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const tab = await Tab.open(context, CODE);
  await until(tab.notices, /^Games and settings are not being kept[^\n]*\n$/);
  await tab.press('Escape', ...'6332', 'Enter');
  await until(tab.hash, `${CODE}&moves=6332`);
  assert.equal(await tab.notices(), '');
});

browserTest('A hand-in opens as a link', {}, async (context) => {
  const word =
    'gbxgame1ljx4hk6cuk65y0m5qw2zj5nvqxg5dfojwws3teebzwkzlehuzdsmzqebww65tfom6tcmrtgqwdmmztgliuj2il9gbxend';
  await until((await Tab.open(context, `#${word}`)).hash, /seed=2930.*&moves=1234,6332$/);
});

browserTest('Games are copied, pasted, downloaded, opened and dropped', {}, async (context) => {
  const tab = await Tab.open(context, `${CODE}&moves=1234`);
  await tab.press('Alt+l');
  const link = await until(tab.clipboard, /^file:.*glassbox\.html#.*&seed=2930&.*&moves=1234$/);
  await tab.press('Alt+Shift+N', 'Control+v');
  await until(tab.hash, /seed=2930&moves=1234$/);
  assert.equal(await tab.clipboard(), link);

  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Control+s')]);
  assert.equal(download.suggestedFilename(), 'mastermind-2930.glassbox');
  assert.match(readFileSync(await download.path(), 'utf8'), /^moves=1234$/m);

  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.press('Control+o')]);
  await chooser.setFiles({
    name: 'Übung.glassbox',
    mimeType: 'text/plain',
    buffer: Buffer.from('\ufeffgame=roadster seed=7', 'utf16le'),
  });
  await until(tab.hash, '#game=roadster&seed=7');
  await tab.drop('game.txt', 'game=mastermind seed=8');
  await until(tab.hash, '#game=mastermind&seed=8');
  await tab.drop('film.mp4', 'x'.repeat(3e6));
  await until(tab.notices, /larger than the limit of 1 MiB/);
});

browserTest('A lesson follows a clicker, and a reload keeps its step', {}, async (context) => {
  const tab = await Tab.open(context, '#lesson=clues');
  await tab.press('PageDown', 'PageDown');
  await until(tab.hash, '#lesson=clues&step=2');
  await tab.drop('mine.txt', 'lesson: 1\ntitle: Mine\nrecord: game=roadster seed=1\nstep: 0\nstep: 0');
  await until(tab.hash, /^#lesson=[\w-]{40,}&step=1$/);
  await tab.press('PageDown');
  await until(tab.hash, /&step=2$/);
  await tab.reload();
  await tab.press('PageUp');
  await until(tab.hash, /^#lesson=[\w-]{40,}&step=1$/);
});

browserTest("A picture and a class's results are downloaded", {}, async (context) => {
  const tab = await Tab.open(context, CODE, { files: { 'imgui.ini': layoutOf('mastermind') } });
  const downloaded = async (click) => {
    const [download] = await Promise.all([tab.page.waitForEvent('download'), click()]);
    return readFileSync(await download.path());
  };
  await tab.click(25, 18); // File.
  const picture = await downloaded(() => tab.click(70, 102));
  assert.equal(picture.toString('latin1', 1, 4), 'PNG');
  assert.ok(picture.readUInt32BE(20) > 600);

  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.press('Control+o')]);
  const buffer = Buffer.from('game=mastermind seed=2930 moves=6332');
  await chooser.setFiles(['Zoë.txt', 'bo.txt'].map((name) => ({ name, mimeType: 'text/plain', buffer })));
  await until(tab.file('imgui.ini'), /statistics/);
  await tab.rest();
  const table = await downloaded(() => tab.click(330, 127)); // Save CSV.
  assert.match(table.toString(), /\nZoë,Zoë.txt,mastermind,2930,won,1,5,no,yes,,M-bd5f80,yes,,\nbo,/);
});

browserTest("The browser keeps its own keys, and a Mac's shortcuts use Cmd", {}, async (context) => {
  await context.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  const tab = await Tab.open(context, `${HUNT}&moves=ww`);
  await tab.page.evaluate(() =>
    addEventListener('keydown', (event) => (window.isTaken = event.defaultPrevented)),
  );
  for (const [key, isTaken] of [
    ['F5', false],
    ['Meta+w', false],
    ['Meta+1', false],
    ['Control+z', false],
    ['Meta+z', true],
  ]) {
    await tab.press(key);
    assert.equal(await tab.page.evaluate(() => window.isTaken), isTaken, key);
  }
  await until(tab.hash, '#game=roadster&assisted=yes&seed=2930&moves=w');
  await tab.press('Alt+1');
  await until(tab.hash, /game=mastermind/);
});

browserTest(
  'It draws in the pixels of the screen, and nothing when idle',
  { deviceScaleFactor: 1.5 },
  async (context) => {
    const tab = await Tab.open(context);
    const size = () => tab.page.evaluate(() => [canvas.width, canvas.height]);
    await until(size, [1500, 900]);
    await tab.page.setViewportSize({ width: 700, height: 500 });
    await until(size, [1050, 750]);
    await until(tab.file('settings.txt'), /settings=1/); // The first save is the last thing due.
    await tab.rest();
    const frames = await tab.frames();
    await sleep(1500);
    assert.equal(await tab.frames(), frames);
  },
);

browserTest('It draws again after the browser has taken its graphics away', {}, async (context) => {
  const tab = await Tab.open(context, CODE);
  const before = await tab.page.screenshot();
  await tab.page.evaluate(async () => {
    const graphics = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), graphics.loseContext()]);
    await Promise.all([event('webglcontextrestored'), graphics.restoreContext()]);
  });
  await until(async () => before.equals(await tab.page.screenshot()), true);
});

browserTest('Long work leaves the page alive, and Cancel ends it', {}, async (context) => {
  const tab = await Tab.open(context, '', { files: { 'imgui.ini': layoutOf('strategies') } });
  for (const key of ['Tab', 'Tab', '6', 'Tab', 'Tab', 'Tab', '7']) await tab.press(key); // Pegs and colours.
  await tab.page.mouse.click(400, 127); // Compare.
  const isDrawing = async () => {
    const before = await tab.frames();
    await sleep(1500);
    return (await tab.frames()) > before;
  };
  await isDrawing(); // The click alone would draw for a moment.
  await until(isDrawing, true, 5);
  await tab.page.mouse.click(945, 161); // Cancel.
  await until(isDrawing, false, 20);
});

browserTest(
  'An input method composes at the caret, in glyphs that the browser draws',
  {},
  async (context) => {
    await context.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.drawn = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        drawn.add(text);
        fillText.call(this, text, ...place);
      };
    });
    const tab = await Tab.open(context);
    await tab.page.getByRole('button', { name: 'Your name…' }).dispatchEvent('click');
    await until(() => tab.page.evaluate(() => document.activeElement.id), 'typing');
    await tab.rest();
    const field = () => tab.page.locator('#typing').boundingBox();
    const empty = await field();
    assert.ok(empty.x > 200 && empty.y > 250 && empty.y < 350 && empty.height > 10, 'it is in the dialog');

    const session = await context.newCDPSession(tab.page);
    await session.send('Input.imeSetComposition', { text: 'chan', selectionStart: 4, selectionEnd: 4 });
    await session.send('Input.insertText', { text: '陳𡃁' });
    await until(() => tab.page.evaluate(() => [...drawn]), ['陳', '𡃁']);
    assert.ok((await field()).x > empty.x + 10);
    await tab.press('Enter');
    await until(tab.file('settings.txt'), new RegExp(`name=(陳𡃁|${encodeURIComponent('陳𡃁')})\\n`));
  },
);

browserTest(
  'The canvas keeps clear of a keyboard that only the visual viewport tells of',
  {},
  async (context) => {
    const tab = await Tab.open(context);
    const cover = (height, offsetTop) =>
      tab.page.evaluate(
        (sizes) => {
          for (const name in sizes)
            Object.defineProperty(visualViewport, name, { value: sizes[name], configurable: true });
          visualViewport.dispatchEvent(new Event('resize'));
        },
        { height, offsetTop },
      );
    const place = () => tab.page.evaluate(() => [canvas.offsetTop, canvas.height]);
    await cover(350, 40);
    await until(place, [40, 350]);
    await cover(600, 0);
    await until(place, [0, 600]);
  },
);
