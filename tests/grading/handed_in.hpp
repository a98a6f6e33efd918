// A submission written inline, and built.
#pragma once

#include "grading/submission.hpp"
#include "helpers/scratch_folder.hpp"

#include <catch2/catch_test_macros.hpp>

#include <map>

namespace glassbox::grading {

class HandedIn {
public:
    using Files = std::map<std::string, std::string>;

    /// One file is handed in by itself, and several as a folder. Skips the test where a tool is missing.
    explicit HandedIn(const Files& contents, Containment containment = Containment::Sandbox) {
        if (const Expected<void> possible = require_grading(containment); !possible)
            SKIP(possible.error().message);
        for (const auto& [name, text] : contents) folder_.write(name, text);
        const files::Path path =
            contents.size() == 1 ? folder_.path() / contents.begin()->first : folder_.path();
        built_ = build(path, containment, progress_);
        if (built_.check.detail.starts_with("This machine has no")) SKIP(built_.check.detail);
    }

    HandedIn(const std::string& name, const std::string& text, Containment containment = Containment::Sandbox)
        : HandedIn(Files{{name, text}}, containment) {}

    [[nodiscard]] const Check& check() const { return built_.check; }
    void cancel() { progress_.cancel(); }

    [[nodiscard]] Program& program() const {
        INFO(built_.check.detail);
        REQUIRE(built_.program);
        return *built_.program;
    }

    [[nodiscard]] Output opening(const Luck& luck = {}) const { return program().start(luck)->opening(); }

    /// The reply to the first line of a new run.
    [[nodiscard]] Output reply_to(std::string_view line, const Luck& luck = {}) const {
        const std::unique_ptr<Run> run = program().start(luck);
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

} // namespace glassbox::grading
