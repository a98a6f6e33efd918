// The page on a phone, by touch alone. tests/app/gui/browser_test.cpp measures the targets.
import assert from 'node:assert/strict';
import { Tab, layoutOf, until } from './browser.mjs';
import { browserTest } from './fixture.mjs';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const SWITCHER = [160, 25];
const FIRST_IN_LIST = [160, 75];
const WAYS_UP = {
  upright: {
    screen: phone(390, 844),
    pad: [295, 750],
    peg: (digit) => [-18 + 61 * digit, 677],
    guess: [110, 740],
  },
  sideways: {
    screen: phone(844, 390),
    pad: [734, 288],
    peg: (digit) => [276 + 79 * digit, 184],
    guess: [467, 253],
  },
};

for (const [name, { screen, pad, peg, guess }] of Object.entries(WAYS_UP)) {
  browserTest(`Both games and reveal work ${name}`, screen, async (context) => {
    const tab = await Tab.open(context, '#game=mastermind&seed=2930');
    await tab.page.evaluate(() => (location.hash = '#game=roadster&seed=42'));
    await tab.rest();
    for (let step = 0; step < 2; ++step) await tab.tap(pad[0], pad[1] - 55);
    await until(tab.file('history.txt'), /assisted=no .* seed=42 result=won turns=2 moves=ww/);

    await tab.tap(...SWITCHER);
    await tab.tap(...FIRST_IN_LIST);
    for (let times = 0; times < 2; ++times) await tab.tap(screen.viewport.width - 40, 25); // Reveal, and Hide.
    for (const digit of [6, 3, 3, 2]) await tab.tap(...peg(digit));
    await tab.tap(...guess);
    await until(tab.file('history.txt'), /assisted=yes .* seed=2930 result=won turns=1 moves=6332/);
  });
}

browserTest(
  "A tap on a text box opens the phone's keyboard, which types into it",
  phone(390, 844),
  async (context) => {
    const tab = await Tab.open(context, '', { files: { 'imgui.ini': layoutOf('seed') } });
    await tab.tap(170, 85);
    await until(() => tab.page.evaluate(() => document.activeElement.id), 'typing');
    await tab.page.keyboard.insertText('2930');
    await tab.press('Enter');
    await until(tab.hash, '#game=mastermind&seed=2930');
  },
);

browserTest('A finger scrolls the rules from their text', phone(844, 390), async (context) => {
  const tab = await Tab.open(context, '#game=mastermind&seed=2930');
  await tab.press('F1');
  const rules = () => tab.page.screenshot({ clip: { x: 400, y: 120, width: 400, height: 260 } });
  const before = await rules();
  const session = await context.newCDPSession(tab.page);
  for (const [type, ...heights] of [
    ['touchStart', 350],
    ['touchMove', 300],
    ['touchMove', 150],
    ['touchEnd'],
  ]) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: heights.map((y) => ({ x: 600, y })),
    });
    await tab.rest();
  }
  assert.notDeepEqual(await rules(), before);
});

browserTest('New game starts a typed seed above the keyboard', phone(844, 390), async (context) => {
  const tab = await Tab.open(context, '#game=roadster&seed=42');
  await tab.tap(620, 90); // New game.
  await tab.tap(283, 267); // Seed.
  await tab.page.setViewportSize({ width: 844, height: 150 });
  await tab.rest();
  await tab.page.keyboard.insertText('2930');
  await tab.rest();
  await tab.tap(211, 113); // Start.
  await until(tab.hash, '#game=roadster&seed=2930');
});
