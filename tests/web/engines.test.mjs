import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Tab, addressOf } from './browser.mjs';
import { browserTest } from './fixture.mjs';

const openEngines = (context) => Tab.open(context, '', { address: addressOf('engines') });

browserTest('Every seed and game of the catalogue replays as on the desktop', {}, async (context) => {
  const { page } = await openEngines(context);
  const examples = ['catalogue', 'games']
    .flatMap((name) =>
      readFileSync(new URL(`../data/${name}.jsonl`, import.meta.url), 'utf8')
        .trim()
        .split('\n'),
    )
    .map((line) => JSON.parse(line));
  assert.ok(examples.length >= 210);
  const states = await page.evaluate(
    (all) => all.map(({ record }) => JSON.parse(engines.replayJson(record))),
    examples,
  );
  examples.forEach(({ record, expect }, index) => {
    for (const [member, value] of Object.entries(expect))
      assert.deepEqual(states[index][member], value, `${record}: ${member}`);
  });
});

browserTest('The solver uses SIMD, works in slices, and gives the known totals', {}, async (context) => {
  const { page } = await openEngines(context);
  assert.equal(await page.evaluate(() => engines.instructionSet()), 'WASM');
  assert.equal((await page.evaluate(() => work('solve', 4, 6))).result, 5801);
  const large = await page.evaluate(() => work('solve', 5, 8));
  assert.equal(large.result, 183966);
  assert.ok(large.slices > 1);
});
