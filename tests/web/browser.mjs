// What the tests and the benchmark share: Chromium, and ways to use the page as a person would.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect, isDeepStrictEqual } from 'node:util';

const pages = process.env.GLASSBOX_PAGES;
const { chromium } = createRequire(join(pages, 'package.json'))('playwright-core');

export const pathOf = (name) => join(pages, `${name}.html`);
export const addressOf = (name) => pathToFileURL(pathOf(name)).href;

export function launch(...flags) {
  const softwareGraphics = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: [...softwareGraphics, ...flags] });
}

/** Looks until what is seen matches a pattern or equals a value. */
export async function until(look, wanted, mostTries = 1200) {
  let seen;
  for (let tries = 0; tries < mostTries; ++tries) {
    seen = await look();
    if (wanted instanceof RegExp ? wanted.test(seen) : isDeepStrictEqual(seen, wanted)) return seen;
    await sleep(50);
  }
  throw new Error(`waited for ${inspect(wanted)}, but saw ${inspect(seen)}`);
}

/** A layout in which one window stands alone. */
export const layoutOf = (window) => `[GlassboxDock][Layout]\nVersion=1\nPane=${window}\nEnd\n`;

export class Tab {
  /** `files` are stored before the first start. */
  static async open(context, hash = '', { address = addressOf('glassbox'), files = {} } = {}) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.addInitScript((files) => {
      for (const [name, text] of Object.entries(files)) localStorage[`/glassbox/${name}`] ??= text;
      window.frameCount = 0;
      window.nextFrame = requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (draw) => nextFrame(() => draw(++window.frameCount));
    }, files);
    await tab.page.goto(address + hash);
    await tab.started();
    return tab;
  }

  async started() {
    await until(() => this.page.textContent('#message'), '');
    await this.rest();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Returns once the browser has had a few chances to draw, and the page has taken none. */
  rest() {
    return this.page.evaluate(async () => {
      for (let quiet = 0, seen = -1; quiet < 3; seen = window.frameCount) {
        await new Promise(nextFrame);
        quiet = seen === window.frameCount ? quiet + 1 : 0;
      }
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.rest();
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.rest();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.rest();
  }

  /** Drops a file on the page. */
  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  hash = () => this.page.evaluate(() => location.hash);
  notices = () => this.page.textContent('#notices');
  frames = () => this.page.evaluate(() => window.frameCount);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  file = (name) => () => this.page.evaluate((name) => localStorage.getItem(`/glassbox/${name}`), name);
}
