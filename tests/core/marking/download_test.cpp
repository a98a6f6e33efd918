#include "helpers/download.hpp"
#include "helpers/scratch_folder.hpp"
#include "marking/gradebook.hpp"
#include "mastermind/checks/lab.hpp"
#include "roadster/checks/lab.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::marking {
namespace {

using namespace testing;
using Names = std::vector<std::string>;

/// Each hand-in as "name, id, late: its files", with the program that is chosen for Mastermind.
Names listing(const Names& paths) {
    const Labs labs{&mastermind::checks::lab(), &roadster::checks::lab()};
    Names lines;
    for (const HandIn& hand_in : list_hand_ins(paths).hand_ins) {
        const Student& student = hand_in.student;
        std::string& line = lines.emplace_back(
            text::format("{}, {}{}:", student.name, student.id, student.late == true ? ", late" : ""));
        const Expected<program::Submission> source = hand_in.read();
        if (!source) line += ' ' + source.error().message;
        for (const program::SubmittedFile& file :
             program_for(*labs[0], labs, source.value_or(program::Submission{})))
            line += ' ' + file.name;
    }
    return lines;
}

/// The same whether it is zipped, zipped inside a folder, unpacked, or listed by a shell.
void check_download(ZipFiles all, const Names& wanted) {
    const ScratchFolder folder;
    CHECK(listing({folder.write("download.zip", packing::write_zip(all))}) == wanted);
    for (auto& [name, bytes] : all) folder.write(name.insert(0, "unpacked/"), bytes);
    CHECK(listing({folder.write("again.ZIP", packing::write_zip(all))}) == wanted);
    CHECK(listing({(folder / "unpacked/").string()}) == wanted);
    Names listed;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "unpacked"))
        listed.push_back(entry.path().string());
    std::ranges::sort(listed);
    CHECK(listing(listed) == wanted);
}

TEST_CASE("Moodle's download gives one program a student") {
    check_download(moodle_download(),
                   {"Ada Lovelace, 100: lab3/lab3/lab3.c", "Bo Núñez, 101: lab3.c onlinetext.html",
                    "Cy O'Brien, 102: game.c", "Di Wong, 103: report.pdf"});
}

TEST_CASE("Canvas's download gives one program a student, with the files' own names") {
    check_download({{"LATE_anon_x7Kp2_9000_a.c", ""},
                    {"de_la_cruz_LATE_502_9003_lab_3_1-2.cpp", "#include \"dice.h\"\n#include \"part-1.h\""},
                    {"de_la_cruz_LATE_502_9004_dice-1.h", ""},
                    {"de_la_cruz_LATE_502_9005_part-1.h", ""},
                    {"de_la_cruz_LATE_502_9006_report.pdf", std::string(2 * files::mebibyte, ' ')},
                    {"late_503_9007_Game-0b9d2c1e-5a6f-4c3b-8d7e-1f2a3b4c5d6e.java", ""},
                    {"roeed_504_text.html", ""},
                    {"wongdi_505_9008_lab-1.cpp", ""},
                    {"wongdi_505_9009_lab-2.cpp", ""}},
                   {"anon_x7Kp2, x7Kp2, late: a.c", "de_la_cruz, 502, late: dice.h lab_3_1.cpp part-1.h",
                    "late, 503: Game.java", "roeed, 504: text.html", "wongdi, 505: lab-1.cpp lab-2.cpp"});
}

TEST_CASE("A bad zip costs only its own row, and no name leads outside") {
    std::string deep = packing::write_zip(ZipFiles{{"a.c", ""}});
    for (int depth = 0; depth < 3; ++depth) deep = packing::write_zip(ZipFiles{{"a.zip", deep}});
    const ScratchFolder folder;
    const std::string path = folder.write(
        "download.zip",
        packing::write_zip(ZipFiles{
            {"a_1_100_a.zip", deep},
            {"b_2_100_b.zip",
             packing::write_zip(ZipFiles{{"big.c", std::string(65 * files::mebibyte, ' ')}})},
            {"c_3_100_c.zip", "PK cut off"},
            {"d_4_100_d.zip",
             packing::write_zip(ZipFiles{{"../up.c", ""}, {"x/../../up.c", ""}, {"./src\\in.c", ""}})},
            {"notes.txt", ""}}));
    CHECK(listing({path}) ==
          Names{"a, 1: it has zips inside zips, more than 3 deep", "b, 2: it is larger than 64 MiB",
                "c, 3: 'c.zip' cannot be unpacked: it is damaged or cut off", "d, 4: d/src/in.c"});
    CHECK(list_hand_ins({&path, 1}).strays.size() == 1);
    CHECK(read_hand_in(path + "/d_4").value().size() == 1);
    CHECK(read_hand_in(path).error().message.contains("whole download"));
}

TEST_CASE("A module or a class that the game uses stays, though it has a main of its own") {
    const ScratchFolder folder;
    folder.write("a/main.py", "import scores, app\nprint('Mastermind')");
    folder.write("a/scores.py", "if __name__ == '__main__': print('A test')");
    folder.write("a/app/__init__.py", "print('Red', 'Blue')");
    folder.write("a/other.py", "print('Hangman', 'Bye')");
    folder.write("b/Mastermind.java", "class Mastermind { static void main(String[] w) { new Board(); } }");
    folder.write("b/Board.java", "class Board { static void main(String[] w) { show(\"A test\"); } }");
    CHECK(listing({(folder / "a").string(), (folder / "b").string()}) ==
          Names{", : app/__init__.py main.py scores.py", ", : Board.java Mastermind.java"});
}

TEST_CASE("A student's own numbered files are no download") {
    const ScratchFolder folder;
    folder.write("lab/lab_3_2_final.cpp", "");
    CHECK(listing({(folder / "lab").string()}) == Names{", : lab_3_2_final.cpp"});
}

Marked marked(Site site, const std::string& name, const std::string& id, std::optional<int> mark) {
    Marked one{.student = {site, name, id}};
    one.checks = {
        {{mark ? Outcome::Pass : Outcome::Unknown, "", {}, true}, "builds", mark.value_or(1), true},
        {{mark.value_or(100) == 100 ? Outcome::Pass : Outcome::Fail}, "runs", 100 - mark.value_or(1), false}};
    return one;
}

TEST_CASE("Moodle's worksheet gets its marks, and every other byte stays") {
    std::vector all{marked(Site::Moodle, "Ada", "100", 100), marked(Site::Moodle, "Bo", "101", 63),
                    marked(Site::Moodle, "Cy", "102", 60), marked(Site::Moodle, "Di", "103", {})};
    const Gradebook book = Gradebook::parse(moodle_worksheet).value();
    const auto [sheet, notes] = book.fill(book.find_column("", "mastermind").value(), all);
    std::string wanted = text::replace_all(moodle_worksheet, ",5.00,", ",12.60,");
    CHECK(sheet == wanted.insert(wanted.find(",20.00"), "20.00"));
    CHECK(notes == Names{"Filled in 2 marks under \"Grade\", out of 20.00.",
                         "Changed: Bo Núñez (from 5.00 to 12.60).",
                         "Handed in, but not in the gradebook: Cy.",
                         "In the gradebook, with nothing handed in: Ed Roe.",
                         "Incomplete, so mark by hand: Di Wong."});
    book.note_lateness(all);
    CHECK(std::vector{all[0].student.late, all[1].student.late, all[2].student.late} ==
          std::vector<std::optional<bool>>{false, true, {}});

    const std::string german =
        "ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert\n"
        "Teilnehmer/in101,Bo,Abgegeben,,\"10,00\",Ja,-\n";
    CHECK(Gradebook::parse(german).value().fill(0, all).sheet ==
          text::replace_all(german, ",,", ",\"6,30\","));
}

TEST_CASE("Canvas's export gets its marks in the one column that is plainly meant") {
    const std::string export_file = "Student;ID;SIS Login ID;Section;Lab 2 (11);Lab 3 (12);Current Score\n"
                                    ";;;;;Manual Posting;\n"
                                    "    Points Possible;;;;10,00;1.000,00;(read only)\n"
                                    "Lovelace, Ada;501;ada;A;9,00;;90,00\n"
                                    "Wong, Di;502;di;A;;EX;\n";
    const std::vector all{marked(Site::Canvas, "ada", "501", 60), marked(Site::Canvas, "di", "502", 100)};
    const Gradebook book = Gradebook::parse(export_file).value();
    CHECK(book.find_column("", "mastermind") == 1);
    CHECK(book.find_column("lab 2", "mastermind") == 0);
    CHECK(book.find_column("lab", "mastermind").error().message.contains("Lab 2 (11); Lab 3 (12)"));
    CHECK_FALSE(
        Gradebook::parse(text::replace_all(export_file, "9,00", "")).value().find_column("", "mastermind"));
    const auto [sheet, notes] = book.fill(1, all);
    CHECK(sheet == text::replace_all(export_file, "9,00;;", "9,00;600,00;"));
    CHECK(notes.back() == "Left as they were: Wong, Di (EX).");
    CHECK(Gradebook::parse(text::replace_all(export_file, "9,00;;", "9,00;-;")).value().fill(1, all).sheet ==
          sheet);
    for (const char* const other : {"", "\"", "name,mark\nAda,3\n", "Student,ID\n"})
        CHECK_FALSE(Gradebook::parse(other));
}

} // namespace
} // namespace glassbox::marking
