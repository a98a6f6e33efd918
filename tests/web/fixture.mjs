// One browser for a file of tests, and a fresh profile for each test.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.mjs';

const browser = await launch();
after(() => browser.close());

/** Fails too if any tab throws an error or asks for anything but the page itself and its compiler. */
export function browserTest(title, options, run) {
  test(title, async () => {
    const context = await browser.newContext({
      viewport: { width: 1000, height: 600 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    const isOwn = (request) =>
      request.isNavigationRequest() || /^blob:|\/glassbox-compiler\.bin$/.test(request.url());
    context.on('request', (request) => isOwn(request) || faults.push(request.url()));
    // A test cannot answer this dialog, so it gets the plain one that other browsers have.
    await context.addInitScript(() => (window.showOpenFilePicker = undefined));
    try {
      await run(context);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}
