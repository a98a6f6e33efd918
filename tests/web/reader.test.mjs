// The page as a screen reader gets it: by keys alone, and through Chromium's accessibility tree.
import assert from 'node:assert/strict';
import { Tab, until } from './browser.mjs';
import { browserTest } from './fixture.mjs';

class Listener {
  static async open(context, hash) {
    const listener = new Listener();
    listener.tab = await Tab.open(context, hash);
    listener.session = await context.newCDPSession(listener.tab.page);
    return listener;
  }

  async #nodes() {
    const { nodes } = await this.session.send('Accessibility.getFullAXTree');
    return nodes.filter((node) => !node.ignored && node.name?.value && node.role.value !== 'InlineTextBox');
  }

  static #describe = (node) => `${node.role.value}: ${node.name.value}`;

  all = async () => (await this.#nodes()).map(Listener.#describe).join('\n');
  hears = (pattern) => until(this.all, pattern, 200);

  focused = async () => {
    const isFocused = (node) => node.properties.some(({ name, value }) => name === 'focused' && value.value);
    return Listener.#describe((await this.#nodes()).findLast(isFocused));
  };

  async enter(text) {
    await this.tab.page.keyboard.type(text);
    await this.tab.press('Enter');
  }

  /** Goes to a button as a reader's own keys would, and presses it. */
  async press(name, region) {
    const { page } = this.tab;
    const scope = region ? page.getByRole('region', { name: region }) : page;
    await scope.getByRole('button', { name }).first().focus();
    await this.tab.press('Enter');
  }
}

browserTest('Mastermind is started, played, won and handed in', {}, async (context) => {
  const user = await Listener.open(context);
  await user.tab.press('Control+i');
  assert.equal(await user.focused(), 'textbox: Your move in Mastermind');
  await user.press('New game…');
  await user.hears(/dialog: New game of Mastermind/);
  assert.doesNotMatch(await user.all(), /Your move/);
  await user.press(/^Seed$/);
  await user.tab.press('Tab');
  assert.equal(await user.focused(), 'textbox: Number');
  await user.enter('2930');
  await until(user.focused, 'button: New game…', 200);

  await user.tab.press('Control+i');
  await user.enter('1239');
  await user.hears(/Not a guess/);
  await user.enter('1234');
  await user.hears(/Guess 1 was 1 2 3 4: 1 in the right place, 1 in the wrong place/);
  assert.doesNotMatch(await user.all(), /6 ?3 ?3 ?2/);
  await user.enter('6 3 3 2');
  await user.hears(/You win in 2 steps/);

  await user.press('Hand in', 'Mastermind');
  await until(user.focused, /^textbox: This copies your game/);
  await user.enter('陳大文');
  await until(user.tab.notices, /Copied/);
  assert.match(await user.tab.clipboard(), /#gbx[a-z0-9]{20,}$/);
  await until(user.tab.file('settings.txt'), /name=/);
  assert.match(await user.tab.file('history.txt')(), /assisted=no .* seed=2930 result=won/);
});

browserTest('Roadster tells each hint and the place, and the room only on reveal', {}, async (context) => {
  const user = await Listener.open(context, '#game=roadster&layout=H3,A1,B7,N14,H6&seed=1');
  await user.tab.press('w'); // The usual keys are announced too.
  await user.hears(/getting warmer\.\nStaticText: You are at H5\./);
  await user.tab.press('Control+i');
  await user.hears(/1 turn taken\. Elon is asleep/);
  assert.doesNotMatch(await user.all(), /H3|B7|N14/);

  await user.tab.press('F2');
  await user.hears(/Revealed: Roadster H3, Yugo A1, Pinto B7, Elon N14/);
  await user.enter('ww');
  await user.hears(/You see the Roadster at H3[^]*You found the Roadster in 3 turns/);
  await user.press('Play again', 'Roadster');
  await until(user.tab.hash, /^#game=roadster&seed=\d+$/);
});

browserTest('A lesson is followed to its end', {}, async (context) => {
  const user = await Listener.open(context);
  await user.press('A one-minute tour');
  await user.hears(/In Mastermind you crack/);
  await user.press('Next', 'Lesson');
  await user.hears(/What will the next guess earn/);
  await user.press(/^O\sO$/, 'Lesson');
  await user.hears(/Right!/);
  await user.press('Next', 'Lesson');
  await user.hears(/so which way now/);
  await user.tab.press('Control+i');
  await user.enter('s');
  await user.hears(/coach/);
  await user.tab.press('PageDown', 'PageDown');
  await user.press('Finish', 'Lesson');
  await until(async () => /region: Lesson\n/.test(await user.all()), false);
  assert.match(await user.focused(), /^textbox: Your move/);
});
