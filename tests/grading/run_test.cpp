// Building programs in each language, talking to them and steering their luck.
#include "grading/handed_in.hpp"

namespace glassbox::grading {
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
    CHECK(handed_in.opening({.draws = {5, 2, 2, 1}, .choices = 6}).text.starts_with("6332"));
    CHECK(handed_in.opening({.seed = 1}).text == handed_in.opening({.seed = 1}).text);
    CHECK(handed_in.opening({.seed = 1}).text != handed_in.opening({.seed = 2}).text);
}

TEST_CASE("A C program replies whole, with no echo, and obeys its luck") {
    check_roller(dice_rollers()[0]);
}

TEST_CASE("A Python program replies whole, with no echo, and obeys its luck") {
    check_roller(dice_rollers()[1]);
}

TEST_CASE("A Java program replies whole, with no echo, and obeys its luck") {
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

TEST_CASE("A program that does not build fails with the compiler's line") {
    const HandedIn handed_in("broken.c", "int main() {\n return missing;\n}");
    CHECK(handed_in.check().outcome == Outcome::Fail);
    CHECK(handed_in.check().detail.contains("broken.c:2"));
}

TEST_CASE("A stray index is reported with its line") {
    const HandedIn handed_in(
        "room.c",
        "#include <stdio.h>\nint room[15];\nint main() { int n; scanf(\"%d\", &n);\nroom[n] = 1; }");
    if (!handed_in.program().has_sanitizers()) SKIP("the compiler has no sanitizers");
    CHECK(handed_in.reply_to("14").status == Status::Exited);
    const Output output = handed_in.reply_to("15");
    INFO(output.fault);
    CHECK(output.status == Status::Crashed);
    CHECK(output.fault.contains("room.c"));
    CHECK(output.fault.contains("4"));
}

} // namespace
} // namespace glassbox::grading
