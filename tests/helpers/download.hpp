// A small class's programs as Moodle and Canvas give them out, with all the usual clutter.
#pragma once

#include "support/archive.hpp"
#include "support/text.hpp"

namespace glassbox::testing {

using ZipFiles = std::vector<std::pair<std::string, std::string>>;

inline std::string stored_program(const std::string& name) {
    return files::read(GLASSBOX_TEST_DATA "/programs/" + name).value();
}

/// Ada's is right, Bo's wrong, and Cy's the same as Bo's. Di has handed in only a report.
inline ZipFiles moodle_download() {
    const std::string right = stored_program("lab_sheet.c");
    const std::string wrong = text::replace_all(right, "unmatched[guess[i]]--", "//");
    return {{"Ada Lovelace_100_assignsubmission_file/lab3.zip",
             packing::write_zip(ZipFiles{{"lab3/lab3.c", right},
                                         {"lab3/.vs/lab3/Browse.VC.db", std::string(100'000, 'x')},
                                         {"lab3/x64/Debug/old.c", "int main() { oops }"},
                                         {"lab6/main.cpp", stored_program("roadster_right.cpp")},
                                         {"lab6/room.cpp", "oops"},
                                         {"__MACOSX/lab3/._lab3.c", "\5\26\7"}})},
            {"Bo Núñez_101_assignsubmission_file_/lab3.c.txt", wrong},
            {"Bo Núñez_101_assignsubmission_onlinetext_/onlinetext.html", "<p>Sorry</p>"},
            {"Cy O'Brien_102_assignsubmission_file_game.c", text::replace_all(wrong, "\n", "\r\n")},
            {"Di Wong_103_assignsubmission_file/report.pdf", "%PDF-1.7"}};
}

inline constexpr std::string_view moodle_worksheet =
    "\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be "
    "changed\","
    "\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\r\n"
    "\"Participant 100\",\"Ada Lovelace\",a@example.edu,\"Submitted for grading\",,20.00,Yes,\"Monday, 4 May "
    "2026, 9:00 AM\",-,\"=Good,\n\"\"start\"\"\"\r\n"
    "\"Participant 101\",\"Bo Núñez\",b@example.edu,\"Submitted for grading - 2 hours "
    "late\",5.00,20.00,Yes,-,-,\r\n"
    "\"Participant 103\",\"Di Wong\",d@example.edu,\"Submitted for grading\",,20.00,Yes,-,-,\r\n"
    "\"Participant 104\",\"Ed Roe\",e@example.edu,\"No submission\",,20.00,Yes,-,-,\r\n";

} // namespace glassbox::testing
