// A student's program on the page itself.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { Tab, until } from './browser.mjs';
import { browserTest } from './fixture.mjs';
import { dropFromDisk, listenIn, replyWith, serve } from './site.mjs';

const site = await serve();
const address = site.addressOf('glassbox');
const folder = mkdtempSync(join(tmpdir(), 'glassbox-'));
after(() => rmSync(folder, { recursive: true }));

const counter = (step) => `#include <stdio.h>
int main(void) {
    int total = 0, number;
    puts("Ready");
    while (scanf("%d", &number) == 1) printf("Total %d\\n", total += ${step});
}
`;

async function type(tab, line) {
  await tab.page.waitForTimeout(300); // The box takes the keyboard a few frames after it appears.
  await tab.page.keyboard.type(line);
  await tab.page.keyboard.press('Enter');
}

browserTest(
  'A dropped folder is played, built again on saving, and kept across a reload',
  {},
  async (context) => {
    await listenIn(context);
    const tab = await Tab.open(context, '#lesson=debugging', { address });
    await tab.press('PageDown', 'PageDown', 'PageDown');
    assert.deepEqual(site.requests.splice(0), ['glassbox.html']);

    writeFileSync(join(folder, 'lab.c'), counter('number'));
    await dropFromDisk(tab, folder);
    await replyWith(tab, 'Ready');
    await type(tab, '7');
    await replyWith(tab, 'Total 7');
    writeFileSync(join(folder, 'lab.c'), counter('3 * number'));
    await replyWith(tab, 'Total 21');
    assert.equal(await tab.hash(), '');

    await tab.page.reload();
    await replyWith(tab, 'Total 21');
    assert.deepEqual(site.requests.splice(0), ['glassbox-compiler.bin', 'glassbox.html']);
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(localStorage)), /scanf/);

    // Copy link is the one way into an address, and the next tab asks before it runs that.
    await tab.page.keyboard.press('Alt+l');
    const link = await until(tab.clipboard, /#run=/);
    const other = await Tab.open(context, link.slice(link.indexOf('#')), { address });
    assert.deepEqual(await other.page.evaluate(() => replies), []);
    await other.page.keyboard.press('Enter');
    await replyWith(other, 'Total 21');
    await until(other.hash, '');
  },
);

browserTest('A picked file is watched, and pasted source is opened', {}, async (context) => {
  await listenIn(context);
  const tab = await Tab.open(context, '', { address });
  const save = (source) =>
    tab.page.evaluate(async (source) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle('lab.c', { create: true });
      const file = await handle.createWritable();
      await file.write(source).then(() => file.close());
      window.showOpenFilePicker = async () => [handle];
    }, source);
  await save(counter('number'));
  await tab.page.keyboard.press('Control+o');
  await replyWith(tab, 'Ready');
  await type(tab, '4');
  await save(counter('-number'));
  await replyWith(tab, 'Total -4');

  // A copy cannot be watched, but opening it again keeps what was typed.
  await tab.drop('lab.c', counter('100 + number'));
  await replyWith(tab, 'Total 104');

  const other = await Tab.open(context, '', { address });
  await other.page.evaluate((source) => navigator.clipboard.writeText(source), counter('number'));
  await other.page.keyboard.press('Control+v');
  await replyWith(other, 'Ready');
  const [download] = await Promise.all([
    other.page.waitForEvent('download'),
    other.page.keyboard.press('Control+s'),
  ]);
  assert.match(readFileSync(await download.path(), 'utf8'), /^file=pasted\.c$/m);
});

browserTest('A build that never ends gives way to the next', {}, async (context) => {
  await listenIn(context);
  const tab = await Tab.open(context, '', { address });
  await tab.drop('first.c', counter('number'));
  await replyWith(tab, 'Ready');
  await tab.drop(
    'endless.c',
    '#if __INCLUDE_LEVEL__ < 60\n#include "endless.c"\n#include "endless.c"\n#endif\n',
  );
  await tab.page.waitForTimeout(1000);
  await tab.drop('next.c', counter('number').replace('Ready', 'Next'));
  await replyWith(tab, 'Next');
});

browserTest("A course's unpacked download is marked, and fills in its gradebook", {}, async (context) => {
  await listenIn(context);
  const tab = await Tab.open(context, '', { address });
  const right = readFileSync(new URL('../data/programs/lab_sheet.c', import.meta.url), 'utf8');
  const download = mkdtempSync(join(folder, 'download-'));
  writeFileSync(join(download, 'ada_501_9001_lab3-1.c'), right);
  writeFileSync(join(download, 'bo_LATE_502_9002_lab3.c.txt'), right.replace('unmatched[guess[i]]--', '//'));
  await dropFromDisk(tab, download);
  await replyWith(tab, 'clues were wrong');
  await tab.rest();
  const sheet = (ada, bo) => `Student,ID,Lab 3 (7)\nPoints Possible,,10.00\nAda,501,${ada}\nBo,502,${bo}\n`;
  await tab.drop('export.csv', sheet('', ''));
  await tab.page.waitForTimeout(300);
  const [saved] = await Promise.all([tab.page.waitForEvent('download'), tab.click(580, 130)]); // Save gradebook.
  assert.equal(readFileSync(await saved.path(), 'utf8'), sheet('10.00', '6.00'));
});
