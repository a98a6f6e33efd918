#include "helpers/both_games.hpp"
#include "results/results.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace glassbox;
using namespace glassbox::results;

namespace {

using Lines = std::vector<std::string>;

Results collected(const std::string& bytes, const std::string& name = "chat.txt") {
    Collector collector(testing::both_tutors());
    Progress progress;
    collector.add({name, bytes}, progress);
    return collector.take();
}

/// Each as its name, its turns or '-', and '!' where it is not verified.
Lines rows(const std::string& bytes, const std::string& name = "chat.txt") {
    Lines lines;
    for (const HandIn& entry : collected(bytes, name).entries)
        lines.push_back(entry.name + ' ' + (entry.end ? std::to_string(entry.end->turns) : "-") +
                        (entry.verified() ? "" : "!"));
    return lines;
}

} // namespace

TEST_CASE("Every record of a chat gets a row, and a bad one costs only its own", "[results]") {
    const std::string chat =
        "[10:01] Ada: here game=mastermind name=\"Ada L\" seed=2930 moves=1234,6332 :)\n"
        "[10:02] bo: name=Bo game=mastermind seed=2930 result=won moves=1234\n"
        "is seed=2930 the one?\n"
        "[10:03] cy: https://example.edu/g.html#game=roadster&name=Cy%20D&seed=2930&moves=wwa\n"
        "[10:04] di: game=mastermnd name=Di seed=2930 moves=6332\n"
        "[10:05] ed: gmae=mastermind name=Ed seed=2930 moves=6332\n"
        "[10:06] flo: game=mastermind name=Flo seed=2930 moves=1234,63\n"
        "sad: game=roadster seed=2930 moves=ww\n"
        "sad: game=roadster seed=2930 moves=ww\n"
        "gil: game=roadster seed=2930 and then\nmoves=ww\n";
    const Lines expected{"Ada L 2", "Bo 1!",  "Cy D 3", "Di -!",  "Ed -!",
                         "Flo -!",  "chat 2", "chat 2", "chat -!"};
    CHECK(rows(chat) == expected);
    CHECK(collected(chat).entries.at(1).problem ==
          "line 2: it claims result=won, but the moves give playing. The record was edited or cut off");
}

TEST_CASE("The next message does not spoil a record that has a check", "[results]") {
    const std::string record = "game=mastermind check=fe858b35 name=Al seed=2930 moves=1234,6332\n";
    CHECK(rows(record + "2021 was fun\n" + record) == Lines{"Al 2", "Al 2"});
    CHECK(rows("name=Bo game=roadster seed=1 and\nmoves=ww") == Lines{"Bo -!"});
}

TEST_CASE("Records that follow each other keep their own pairs", "[results]") {
    const char within = GENERATE(' ', '\n');
    const std::string between = GENERATE_COPY(std::string(1, within), "\n", "\n\n");
    const std::string opening =
        GENERATE("glassbox=1 game=mastermind name=@", "name=@ game=mastermind", "game=mastermind name=@");
    std::string text;
    for (const auto& [name, moves] : {std::pair{'A', "1111"}, {'B', "1111,2222"}, {'C', "6332"}}) {
        std::string record = opening + " seed=2930 moves=" + moves;
        std::ranges::replace(record, '@', name);
        std::ranges::replace(record, ' ', within);
        text += record + between;
    }
    CAPTURE(text);
    CHECK(rows(text) == Lines{"A 1", "B 2", "C 1"});
}

TEST_CASE("A form's table gives each record its row's name", "[results]") {
    const std::string form = "Timestamp,Your name,Paste your game,Age\r\n"
                             "1/2/27,\"Ng, Zoë\",\"game=mastermind seed=2930 moves=1234,6332\",1122\r\n"
                             "1/2/27,Bo,\"game=roadster\nname=\"\"Bo B\"\"\nseed=2930\nmoves=wwa\",19\r\n"
                             "1/2/27,Cy,sorry,19\r\n"
                             "1/2/27,Di,\"game=roadster seed=2930 moves=w\r\n"
                             "1/2/27,Ed,\"game=roadster seed=2930 moves=ww\",19\r\n"
                             "1/2/27,Flo,game=mastermind seed=2930 moves=1234,3333,6332,19\r\n";
    const Lines expected{"Ng, Zoë 2", "Bo B 3", "Di 1", "Ed 2", "Flo 3"};
    CHECK(rows(form, "form.csv") == expected);
    CHECK(rows(form, "pasted") == expected);
    CHECK(collected(form, "form.csv").warnings == Lines{"'form.csv', line 7: no record from 'Cy'"});
    CHECK(rows("Surname;First name;Answer\nNg;Al;game=mastermind seed=2930 moves=1234,6332\n", "a.csv") ==
          Lines{"Al Ng 2"});
    CHECK(rows("Email\tGame\nal@example.edu\tgame=roadster seed=1\n") == Lines{"al@example.edu 0"});
    CHECK(rows("sep=;\nWeek 3\n\nEmail;Name;Your name;Game\nanonymous;anonymous;Al;game=roadster seed=1\n",
               "a.csv") == Lines{"Al 0"});
    CHECK(rows("Name,Paste the line with game=\nAl,game=roadster seed=1\n", "a.csv") == Lines{"Al 0"});
    CHECK(rows("# My name, week 3\ngame=mastermind seed=2930\nmoves=1234,6332\n") == Lines{"chat 2"});
    CHECK(rows("AuthorID,Author,Content\n7,al,game=roadster seed=1\n") == Lines{"al 0"});
    CHECK(rows("Hi, my name is Al\ngame=mastermind seed=2930 moves=1234,6332\n") == Lines{"chat 2"});
}

TEST_CASE("A file that is not UTF-8 loses no record, and gets one warning", "[results]") {
    const std::string record = "game=mastermind check=fe858b35 seed=2930 moves=1234,6332";
    const auto form = [&](const std::string& name) {
        return "Name;Game\n" + name + ';' + record + "\nBo;" + record;
    };
    CHECK(rows(form("Šárka"), "a.csv") == Lines{"Šárka 2", "Bo 2"});
    CHECK(collected(form("Šárka"), "a.csv").warnings.empty());
    const std::string windows_1250 = form("\x8A\xE1rka");
    CHECK(rows(windows_1250, "a.csv") == Lines{"\ufffd\ufffdrka 2", "Bo 2"});
    CHECK(collected(windows_1250, "a.csv").warnings == Lines{"'a.csv' is not UTF-8: save it as CSV UTF-8"});

    // A full-width colon and full stop, in Big5 and in Shift-JIS. The second byte of each is an ASCII letter.
    for (const std::string& chat : {"\xA1\x47" + record + "\xA1\x43\n", "\x81\x46" + record + "\x81\x42\n"}) {
        CHECK(rows(chat + chat) == Lines{"chat 2", "chat 2"});
        CHECK(collected(chat + chat).warnings == Lines{"'chat.txt' is not UTF-8: save it as UTF-8"});
    }
}

TEST_CASE("A file's name stands in, and a file with no record is not passed over in silence", "[results]") {
    CHECK(rows("game=roadster seed=1", "week 1/José.glassbox") == Lines{"José 0"});
    CHECK(rows("game=roadster seed=1", "roadster-1 - José N.glassbox") == Lines{"José N 0"});
    CHECK(rows("oops", "al.glassbox") == Lines{"al -!"});
    CHECK(collected("oops", "notes.txt").warnings == Lines{"'notes.txt' holds no record"});
}

TEST_CASE("The summary counts verified games, and the CSV holds no formula", "[results]") {
    const Results all = collected("game=mastermind name=\"=1+1\" seed=2930 moves=1234,6332\n"
                                  "game=mastermind name=Zoë secret=6332 moves=1122,1,\n"
                                  "game=mastermind secret=6332 moves=1111,1111,1111,1111,1111,6332\n"
                                  "game=mastermind seed=2930 moves=1234,q\n");
    const Summary summary = summarise(all.entries).at(0);
    CHECK(describe(summary) == "3 games: 2 won, 1 at par or better, 1 assisted");
    CHECK(summary.wins_by_turns == std::map<int, int>{{2, 1}, {6, 1}});
    CHECK(describe(summary.first_moves) == "1 2 3 4 (2), 1 1 1 1 (1)");
    CHECK(to_csv(all.entries)
              .starts_with("\xEF\xBB\xBFname,file,game,seed,result,turns,par,assisted,verified,problem,"
                           "homework,counted,note,sender\n"
                           "'=1+1,chat.txt,mastermind,2930,won,2,5,no,yes,," +
                           all.entries[0].homework +
                           ",yes,,\n"
                           "Zoë,chat.txt,mastermind,0,,,,no,no,\"line 2: move 2"));
}

TEST_CASE("Only a title that plainly asks who answered gives names", "[results]") {
    const auto name_under = [](const std::string& title) {
        return collected("Time," + title + ",Game\n1,Al,game=roadster seed=1\n", "a.csv").entries.at(0).name;
    };
    for (const char* title :
         {"What's your name?", "Name (first and last)", "Student name", "Name2", "E-Mail-Adresse", "姓名"})
        CHECK(name_under(title) == "Al");
    for (const char* title :
         {"Course name", "School name", "Your partner's name", "Teacher's email", "Student ID"})
        CHECK(name_under(title) == "a");
    CHECK(rows("Student 1,game=roadster seed=1\nStudent 2,game=roadster seed=1\n", "a.csv").size() == 2);
    CHECK(collected("Wer,Spiel\nAl,game=roadster seed=1\n", "a.csv").warnings.at(0).ends_with("pick one"));
}

TEST_CASE("A workbook is read with shared and inline strings, gaps and prefixes", "[results]") {
    const auto workbook = [](const std::string& rows) {
        return packing::write_zip(std::vector<std::pair<std::string, std::string>>{
            {"xl/workbook.xml", "<workbook/>"},
            {"xl/sharedStrings.xml",
             "<sst><si><t>Name</t></si><si/><si><r><t>Al</t></r><r><t> </t></r><r><t>&amp; Bo</t></r>"
             "<rPh><t>aru</t></rPh></si></sst>"},
            {"xl/worksheets/sheet1.xml",
             "<x:worksheet><x:sheetData>" + rows + "</x:sheetData><x:rowBreaks/></x:worksheet>"}});
    };
    const std::string rows =
        R"(<x:row><x:c><x:v>7</x:v></x:c><x:c t="s"><x:v>0</x:v></x:c></x:row><x:row r="2"/>)"
        R"(<x:row r="5"><x:c r="B5" t="s"><x:v>2</x:v></x:c><x:c r="XFD5" t="inlineStr"><x:is>)"
        "<x:t>game=roadster_x000D_\nseed=1</x:t></x:is></x:c></x:row>";
    const Results all = collected(workbook(rows), "a.xlsx");
    REQUIRE(all.entries.size() == 1);
    CHECK(all.entries[0].name == "Al & Bo");
    CHECK(all.entries[0].line == 5);
    CHECK(all.entries[0].verified());
    CHECK_FALSE(collected(workbook(rows + "<x:row><x:c>"), "a.xlsx").is_whole);
    CHECK(collected(workbook(rows).substr(0, 99), "a.xlsx").warnings.at(0).ends_with("damaged or cut off"));
}

TEST_CASE("A zip's folders name their students, and one that is too deep costs only itself", "[results]") {
    using Files = std::vector<std::pair<std::string, std::string>>;
    const std::string record = "game=roadster seed=2930 moves=w";
    const std::string own = packing::write_zip(Files{{"roadster-2930.glassbox", record}});
    const std::string deep = packing::write_zip(Files{{"b.zip", packing::write_zip(Files{{"c.zip", own}})}});
    const std::string zip = packing::write_zip(Files{{"Al/mine.txt", record},
                                                     {"Bo.zip", own},
                                                     {"Cy.zip", deep},
                                                     {"__MACOSX/Al/._mine.txt", "junk"},
                                                     {"week 2/di.txt", record},
                                                     {"week 2/ed.txt", record}});
    CHECK(rows(zip, "all.zip") == Lines{"Al 1", "Bo 1", "di 1", "ed 1"});
    CHECK(collected(zip, "all.zip").warnings ==
          Lines{"cannot read 'all.zip/Cy.zip/b.zip/c.zip': it lies inside 3 other zips"});
}

TEST_CASE("A student counts once, by the first game that they finished", "[results]") {
    const std::string chat = "game=mastermind name=Al seed=2930 moves=1234\n"
                             "game=mastermind name=al seed=2930 moves=1234,6332\n"
                             "game=mastermind name=Al secret=6332 moves=6332\n"
                             "game=mastermind name=Al seed=2930 rounds=9 moves=6332\n"
                             "game=mastermind seed=2930 moves=1111\ngame=mastermind seed=2930 moves=2222\n";
    std::string counted;
    for (const HandIn& entry : collected(chat + chat).entries) counted += entry.counted() ? 'y' : '-';
    CHECK(counted == "-y-yyy------");
}
