// Building programs in each language, talking to them, and telling their faults from the machine's.
#include "sandbox/handed_in.hpp"

namespace glassbox::program {
namespace {

using Source = std::pair<std::string, std::string>;

/// Each prints a line of random numbers from 1 to 6, and then doubles what is typed.
std::vector<Source> dice_rollers() {
    return {{"roll.c", R"(#include <stdio.h>
                #include <stdlib.h>
                #include <time.h>
                int main() {
                    srand(time(0));
                    for (int i = 0; i < 12; ++i) printf("%d", rand() % 6 + 1);
                    for (int n; printf("\n> "), scanf("%d", &n) == 1;) printf("%d", 2 * n);
                })"},
            {"roll.py", "import random\n"
                        "print(''.join(str(random.randint(1, 6)) for _ in range(12)))\n"
                        "while True: print(2 * int(input('> ')))\n"},
            {"Roll.java", R"(public class Roll { public static void main(String[] words) {
                    java.util.Random dice = new java.util.Random();
                    for (int i = 0; i < 12; ++i) System.out.print(dice.nextInt(6) + 1);
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    while (true) { System.out.print("\n> "); System.out.print(2 * in.nextInt()); }
                } })"}};
}

void check_roller(const Source& source) {
    const HandedIn handed_in(source.first, source.second);
    CHECK(handed_in.reply_to("21").text == "42\n> ");
    CHECK(handed_in.opening().draws >= 12);
    CHECK(handed_in.reply_to("21").draws == 0);
    CHECK(handed_in.opening({.seed = 1}).text == handed_in.opening({.seed = 1}).text);
    CHECK(handed_in.opening({.seed = 1}).text != handed_in.opening({.seed = 2}).text);
}

TEST_CASE("A C program replies whole, with no echo, and obeys its seed") {
    check_roller(dice_rollers()[0]);
    // The seed is the time, so this is the secret of `glassbox play mastermind --seed 42 --rng glibc`.
    CHECK(HandedIn("roll.c", dice_rollers()[0].second).opening({.seed = 42}).text.starts_with("1164"));
}

TEST_CASE("A Python program replies whole, with no echo, and obeys its seed") {
    check_roller(dice_rollers()[1]);
}

TEST_CASE("A Java program replies whole, with no echo, and obeys its seed") {
    check_roller(dice_rollers()[2]);
}

TEST_CASE("A folder of C++ is built together, and random_device obeys the seed") {
    const HandedIn handed_in(
        {{"roll.hpp", "unsigned roll();"},
         {"roll.cpp", "#include <random>\nunsigned roll() { return std::random_device{}(); }"},
         {"main.cpp",
          "#include \"roll.hpp\"\n#include <cstdio>\nint main() { std::printf(\"%u\", roll()); }"}});
    CHECK(handed_in.opening().status == Status::Exited);
    CHECK(handed_in.opening({.seed = 1}).text == handed_in.opening({.seed = 1}).text);
    CHECK(handed_in.opening({.seed = 1}).text != handed_in.opening({.seed = 2}).text);
}

TEST_CASE("Code that no toolchain accepts is the student's fault, with its line") {
    for (const auto& [name, source] :
         std::vector<Source>{{"a.c", "int main() {\n return missing;\n}"},
                             {"a.cpp", "int main() {\n int a = 1 }"},
                             {"a.py", "x = 1\nif x print(x)"},
                             {"A.java", "class A { public static void main(String[] w) {\n int a = 1 } }"}}) {
        const BuildError error = HandedIn(name, source).error();
        INFO(error.message);
        CHECK(error.is_in_code);
        CHECK(error.message.contains(name + ":2"));
    }
}

TEST_CASE("What another machine may build is nobody's fault") {
    for (const HandedIn::Files& contents : std::vector<HandedIn::Files>{
             {{"a.cpp", "#include <from_the_future>\nint main() {}"}},
             {{"a.cpp", "#include <cstdio>\nint main() { std::future_print(1); }"}},
             {{"a.c", "#include <windows.h>\nint main() { PlaySound(0, 0, 0); }"}},
             {{"a.py", "print 'Python 2'"}},
             {{"A.java", "import org.other.Thing;\nclass A { public static void main(String[] w) {} }"}},
             {{"one.c", "int main() {}"}, {"two.c", "int main() {}"}},
             {{"report.pdf", "%PDF"}}}) {
        const BuildError error = HandedIn(contents).error();
        INFO(contents.begin()->second << error.message);
        CHECK_FALSE(error.message.empty());
        CHECK_FALSE(error.is_in_code);
    }
    CHECK(HandedIn("a.py", "import no_such_package").opening().status == Status::Interrupted);
}

TEST_CASE("A program from Windows builds, and finds the console that it expects") {
    const HandedIn handed_in(
        HandedIn::Files{{"Inc/Rules.h", "int random() { return 4; }"}, {"main.cpp", R"(#include "pch.h"
        #include <Windows.h>
        #include <conio.h>
        #include "inc\rules.H"
        void main() {
            char letter, word[9];
            scanf_s("%c %s", &letter, 1, word, 9);
            fflush(stdin);
            system("cls");
            SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
            printf_s("%c%s%d", letter, word, random());
            printf("%d", _getch());
            return;
        })"}});
    Session session(handed_in.program(), {});
    CHECK(session.type("a bc dropped").coloured == "\n\x1b[0;31mabc4");
    CHECK(session.type("").text == "13");
}

TEST_CASE("Unset variables hold the run's fill, in every function") {
    const HandedIn handed_in("a.c", R"(#include <stdio.h>
        void show(void) { unsigned char deep; printf("%d ", deep); }
        int main() { unsigned char top[3]; printf("%d ", top[1]); show(); show(); })");
    if (!handed_in.program().facts().obeys_fill) SKIP("the fill can be chosen only on x86-64");
    CHECK(handed_in.opening().text == "0 0 0 ");
    CHECK(handed_in.opening({.fill = 7}).text == "7 7 7 ");
}

TEST_CASE("A program's literals are found, and its comments are not") {
    const HandedIn handed_in("a.c",
                             "/* \"no\" */ char q = '\"'; // don't\nint main() { return *\"a // b\" == q; }");
    CHECK(handed_in.program().facts().literals == std::vector<std::string>{"\"", "a // b"});
}

TEST_CASE("A stray index is reported with its line") {
    const HandedIn handed_in(
        "room.c",
        "#include <stdio.h>\nint room[15];\nint main() { int n; scanf(\"%d\", &n);\nroom[n] = 1; }");
    if (handed_in.program().facts().lacks_sanitizers)
        testing::skip_outside_ci("the compiler has no sanitizers");
    CHECK(handed_in.reply_to("14").status == Status::Exited);
    const Output output = handed_in.reply_to("15");
    INFO(output.fault);
    CHECK(output.status == Status::Crashed);
    CHECK(output.fault.contains("room.c"));
    CHECK(output.fault.contains("4"));
}

} // namespace
} // namespace glassbox::program
