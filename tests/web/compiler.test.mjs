// The worker, through the same calls that the window makes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Tab, addressOf, launch } from './browser.mjs';
import { filesAt, serve } from './site.mjs';

const site = await serve();
const browser = await launch();
after(() => browser.close());
const open = async (address) => (await Tab.open(await browser.newContext(), '', { address })).page;
const page = await open(site.addressOf('engines'));

const data = (name) => fileURLToPath(new URL(`../data/${name}`, import.meta.url));
const work = async (where, ...words) => (await where.evaluate((all) => work(...all), words)).result;
const trace = (name, source, ...lines) => work(page, 'trace', [[name, source]], lines);

test('Each case in C or C++ gets the verdict that it gets on Linux', async () => {
  let graded = 0;
  for (const row of readFileSync(data('programs.tsv'), 'utf8').trim().split('\n').slice(1)) {
    const [name, verdicts, failing] = row.split('\t');
    if (/\.py$|^java/.test(name)) continue;
    const grade = await work(
      page,
      'grade',
      filesAt(data(`programs/${name}`)),
      name.startsWith('roadster') ? 1 : 0,
    );
    const failed = Object.keys(grade.checks).filter((check) => grade.checks[check][0] === 'fail');
    assert.ok(verdicts.includes(grade.verdict), `${name}: ${JSON.stringify(grade)}`);
    if (grade.verdict === 'wrong') assert.deepEqual(failed, failing.split(' '), name);
    ++graded;
  }
  assert.ok(graded >= 32);
});

test('Variables of every type read as on Linux', async () => {
  const { turns } = await work(page, 'trace', filesAt(data('programs/every_type.cpp')), ['hello']);
  const room = {
    id: 7,
    cells: [
      ['.', '.'],
      ['.', '.'],
    ],
  };
  assert.deepEqual(turns[0].variables.this, room);
  assert.deepEqual(turns[1].variables, {
    ...{ made: 5, colour: 'Green', mood: 'Awake', name: 'hangar', longer: 'x'.repeat(20), literal: 'hi' },
    ...{ trail: [{ x: 1, y: 2 }], flags: [true, false, true], pair2: [-1, 2], n: 3, digits: [4, 5, 6] },
    ...{ heap: [8, 9], freed: null, wild: null, ring: { n: 1, next: { n: 1, next: null } }, table: null },
    ...{ owned: { x: 3, y: 4 }, big: 2 ** 64, f: 0.1, answer: 'hello', room },
  });
  assert.match(turns[1].fault, /vector\[\] index out of bounds at every_type.cpp:48$/);
});

test('Only the lines that run are steps, and a seed deals what it does on Linux', async () => {
  const { turns, lines } = await trace(
    'Übung 3.c',
    `#include <stdio.h>
    int twice(int n) {
      return 2 * n;
    }
    int main(void) {
      int unset, n = 2, sized[n];
      srand(time(0));
      if (n > 5)
        n = 0;
      sized[0] = sized[1] = twice(rand() % 1000);
      scanf("%d", &n);
    }`,
  );
  assert.deepEqual(lines, [5, 6, 7, 8, 10, 2, 3, 10, 11]);
  assert.deepEqual(turns[0].variables, { unset: null, n: 2, sized: [332, 332] }); // The draw is 71876166.
});

test('Exceptions are caught, also those of the library', async () => {
  const { turns } = await trace(
    'lab.cpp',
    `#include <iostream>
    #include <string>
    int main() {
      for (std::string line; getline(std::cin, line);)
        try { std::cout << stoi(line); }
        catch (const std::invalid_argument&) { std::cout << "No"; }
    }`,
    ...['12', 'x', '99999999999'],
  );
  assert.deepEqual(
    turns.map((turn) => turn.output),
    ['', '12', 'No', ''],
  );
  assert.equal(turns[3].fault, 'stopped with an uncaught std::out_of_range: stoi: out of range at lab.cpp:5');
  assert.equal(turns[3].line, 5);
});

test("Other toolchains' headers and the library's containers build and run", async () => {
  const { turns } = await trace(
    'lab.cpp',
    `#include <bits/stdc++.h>
    #include <conio.h>
    #include <termios.h>
    using namespace std;
    string title = "Keys";
    int main() {
      queue<string*> all({new string[2]});
      delete[] all.front();
      srand(time(0));
      random_shuffle(title.begin(), title.end());
      this_thread::sleep_for(100s);
      cout << title << time(0) << endl;
      cout << getch() << endl;
      termios raw;
      tcgetattr(0, &raw);
      raw.c_lflag &= ~ICANON;
      tcsetattr(0, TCSANOW, &raw);
      while (true) cout << getchar() << endl;
    }`,
    ...['', 'ab'],
  );
  assert.deepEqual(
    turns.map((turn) => turn.output),
    ['yseK142\n', '13\n', '97\n98\n'],
  );
});

test('The device for entropy follows the seed', async () => {
  const source = '#include <stdio.h>\nint main(void) { printf("%d", fgetc(fopen("/dev/urandom", "r"))); }';
  assert.equal((await trace('lab.c', source)).turns[0].output, '120');
});

test('A fault stops on its line, and what a browser lacks is no fault', async () => {
  const start =
    '#include <cstdio>\n#include <cstdlib>\n#include <string>\nint f(int* a, int n) { return a ? a[n] : f(a, n) + 1; }\n';
  for (const [statement, fault, line, isFaulty] of [
    ['a[n] = 1;', "used index 4 of an array of type 'int[4]'", 6, true],
    ['f(a, n);', 'went outside the bounds of an array or a variable', 4, true],
    ['char g[4]; scanf("%s", g);', 'went outside the bounds of an array or a variable', 6, true],
    ['scanf("%d", a[0]);', 'crashed with a segmentation fault (SIGSEGV)', 6, true],
    [
      'std::string s = "ab"; s[n] = 0;',
      'was stopped by the C++ library: string index out of bounds',
      6,
      true,
    ],
    ['int* p = new int; delete p; n = *p;', 'used memory that it had freed', 6, true],
    ['n /= a[0];', 'divided by zero', 6, true],
    ['while (n) {}', 'ran on without asking for input', 6, true],
    ['while (n) puts("Again");', 'printed without end', 6, true],
    ['while (n) malloc(1000000);', 'used more than 512 MiB of memory', 6, true],
    ['system("ls");', 'runs the command "ls", which a browser does not have', 6, false],
    ['f(0, n);', 'was stopped by the browser (Maximum call stack size exceeded)', 4, false],
  ]) {
    const { turns } = await trace(
      'lab.cpp',
      `${start}int main() { int n = 4, a[4] = {};\n${statement}\n}`,
      '1234',
    );
    assert.deepEqual([turns.at(-1).fault, turns.at(-1).is_faulty], [`${fault} at lab.cpp:${line}`, isFaulty]);
  }
});

test('Each run starts with the files and the memory as they first were', async () => {
  const source = `#include <stdio.h>
    int runs;
    int main(void) {
      int saved = 0;
      FILE* file = fopen("count.txt", "r+");
      fscanf(file, "%d", &saved);
      rewind(file);
      fprintf(file, "%d", saved + ++runs);
      fclose(file);
      while (getchar() == '\\n') printf("%d %d", saved, runs);
    }`;
  const { turns } = await work(
    page,
    'trace',
    [
      ['lab/count.txt', '5'],
      ['lab/main.c', source],
    ],
    ['', ''],
  );
  assert.deepEqual(
    turns.map((turn) => turn.output),
    ['', '5 1', '5 1'],
  );
});

test('Only bad syntax is convicted by the compiler', async () => {
  const verdict = async (name, source) => (await work(page, 'grade', [[name, source]], 0)).verdict;
  assert.equal(await verdict('lab.c', 'int main(void) { int n = 0 return n; }'), 'wrong');
  assert.equal(await verdict('lab.c', '#include <curses.h>\nint main(void) { initscr(); }'), 'incomplete');
  assert.equal(await verdict('lab.c', 'int main(void) { typo(); }'), 'incomplete');
  assert.equal(await verdict('lab.py', 'input()'), 'incomplete');
});

test('Without its compiler the page says what to do, and tries again', async () => {
  const build = (where) => work(where, 'trace', [['lab.c', 'int main(void) {}']], []);
  assert.match((await build(await open(addressOf('engines')))).error, /on disk.*http\.server/);
  const hosted = await open(site.addressOf('engines'));
  site.missing.add('glassbox-compiler.bin');
  assert.match((await build(hosted)).error, /put glassbox-compiler\.bin beside it/);
  site.missing.clear();
  assert.equal((await build(hosted)).turns.length, 1);
});
