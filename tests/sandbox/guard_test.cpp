// What a program cannot do. Each guard is tried on a file or a server that the test itself sets up, and with
// trust as well, to show that the attempt would otherwise work.
#include "sandbox/handed_in.hpp"
#include "support/text.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

namespace glassbox::program {
namespace {

/// A C program that does `body` once, after its first line of input.
std::string program_that(std::string_view body) {
    return text::format(R"(#include <arpa/inet.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <sys/prctl.h>
        #include <unistd.h>
        int main() {{ char line[999]; scanf("%998s", line); {} }})",
                        body);
}

bool is_running(const std::string& name) {
    return std::ranges::any_of(
        std::filesystem::directory_iterator("/proc"), [&](const std::filesystem::directory_entry& process) {
            return files::read_any(process.path() / "comm").value_or("") == name + '\n';
        });
}

TEST_CASE("Neither a program nor its compiler sees a file outside the submission") {
    const testing::ScratchFolder other;
    other.write("answer.h", "int answer;");
    const std::string path = (other.path() / "answer.h").string();
    const std::string reader = program_that(R"(printf(fopen(line, "r") ? "seen" : "hidden");)");
    CHECK(HandedIn("a.c", reader).reply_to(path).text == "hidden");
    CHECK(HandedIn("a.c", reader, Containment::Trust).reply_to(path).text == "seen");

    const std::string includer = text::format("#include \"{}\"\nint main() {{}}", path);
    CHECK(HandedIn("a.c", includer).error().message.contains("No such file"));
    CHECK(HandedIn("a.c", includer, Containment::Trust).opening().status == Status::Exited);
}

TEST_CASE("A program cannot reach a server on this machine") {
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const any_address = reinterpret_cast<sockaddr*>(&address);
    REQUIRE((bind(server, any_address, size) == 0 && listen(server, 1) == 0 &&
             getsockname(server, any_address, &size) == 0));
    const std::string port = std::to_string(ntohs(address.sin_port));
    const std::string caller = program_that(R"(
        struct sockaddr_in to = {AF_INET, htons(atoi(line)), {htonl(INADDR_LOOPBACK)}};
        printf(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) ? "cut off" : "connected");)");
    CHECK(HandedIn("a.c", caller).reply_to(port).text == "cut off");
    CHECK(HandedIn("a.c", caller, Containment::Trust).reply_to(port).text == "connected");
    close(server);
}

TEST_CASE("Each cap ends a run, and the next run starts afresh") {
    const HandedIn handed_in("a.c", program_that(R"(
        if (*line == 'h') for (;;) {}
        if (*line == 'p') for (;;) puts("again");
        if (*line == 'm') for (int i = 0; i < 1024; ++i) { char* volatile block = malloc(1 << 20); for (int at = 0; at < 1 << 20; at += 4096) block[at] = 1; }
        if (*line == 'f') for (int i = 0; i < 100; ++i) if (fork() == 0) pause();
        if (*line == 'w') { FILE* big = fopen("big", "w"); static char block[1 << 20]; for (int i = 0; i < 100; ++i) if (!fwrite(block, sizeof block, 1, big)) abort(); }
        printf(fopen("saved", "r") ? "old" : "new");
        fclose(fopen("saved", "w"));
        scanf("%998s", line);)"));
    CHECK(handed_in.reply_to("hang").status == Status::Hung);
    CHECK(handed_in.reply_to("print").status == Status::Flooded);
    CHECK(handed_in.reply_to("fork").status == Status::OverLimit);
    // A slow machine runs out of time first.
    CHECK(handed_in.reply_to("memory").is_faulty());
    CHECK(handed_in.reply_to("write").is_faulty());
    CHECK(handed_in.reply_to("calm").text == "new");
    CHECK(handed_in.reply_to("calm").text == "new");
}

TEST_CASE("A trusted program is not root, and cannot write root's files") {
    const testing::ScratchFolder results;
    const std::string writer = program_that(R"(printf("%d %d", getuid() == 0, fopen(line, "w") != 0);)");
    CHECK(HandedIn("a.c", writer, Containment::Trust).reply_to((results / "results.json").string()).text ==
          (geteuid() == 0 ? "0 0" : "0 1"));
}

TEST_CASE("Nothing outlives a run") {
    const std::string name = text::format("stray{}", getpid());
    for (const Containment containment : {Containment::Sandbox, Containment::Trust}) {
        const HandedIn handed_in("a.c", program_that(R"(
            if (fork() == 0) { setsid(); prctl(PR_SET_NAME, line); sleep(60); return 0; }
            scanf("%998s", line);)"),
                                 containment);
        std::unique_ptr<Run> run = handed_in.program().start({});
        REQUIRE((run->opening().is_waiting() && run->type(name).is_waiting()));
        CHECK(is_running(name));
        run.reset();
        CHECK_FALSE(is_running(name));
    }
}

TEST_CASE("A cancelled program ends at once") {
    HandedIn handed_in("a.c", program_that(""));
    CHECK(handed_in.opening().is_waiting());
    handed_in.cancel();
    CHECK(handed_in.program().is_spent());
    CHECK_FALSE(handed_in.opening().is_waiting());
}

} // namespace
} // namespace glassbox::program
