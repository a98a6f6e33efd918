// A submission written inline, and built.
#pragma once

#include "helpers/sandbox.hpp"
#include "helpers/scratch_folder.hpp"

#include <catch2/catch_test_macros.hpp>

#include <map>

namespace glassbox::program {

class HandedIn {
public:
    using Files = std::map<std::string, std::string>;

    /// One file is handed in by itself, and several as a folder. Skips the test where a tool is missing.
    explicit HandedIn(const Files& contents, Containment containment = Containment::Sandbox) {
        testing::need_sandbox(containment);
        for (const auto& [name, text] : contents) folder_.write(name, text);
        const files::Path path =
            contents.size() == 1 ? folder_.path() / contents.begin()->first : folder_.path();
        built_ = build(path, containment, progress_);
        if (testing::lacks_tool(built_)) SKIP(built_.error().message);
    }

    HandedIn(const std::string& name, const std::string& text, Containment containment = Containment::Sandbox)
        : HandedIn(Files{{name, text}}, containment) {}

    [[nodiscard]] BuildError error() const { return built_ ? BuildError{} : built_.error(); }
    void cancel() { progress_.cancel(); }

    [[nodiscard]] Program& program() const {
        INFO(error().message);
        REQUIRE(built_);
        return **built_;
    }

    [[nodiscard]] Output opening(const Start& start = {}) const { return program().start(start)->opening(); }

    /// The reply to the first line of a new run.
    [[nodiscard]] Output reply_to(std::string_view line, const Start& start = {}) const {
        const std::unique_ptr<Run> run = program().start(start);
        const Output first = run->opening();
        INFO(first.text << first.fault);
        REQUIRE(first.is_waiting());
        return run->type(line);
    }

private:
    testing::ScratchFolder folder_;
    Progress progress_;
    Built built_;
};

} // namespace glassbox::program
