// Asking and answering on a console.
#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

class Dialogue {
public:
    /// Input that is nothing but junk this many lines in a row, or for 1 MiB, is taken to be endless.
    static constexpr int max_refusals = 1000;

    explicit Dialogue(const Terminal& terminal) : terminal_(terminal) {}

    [[nodiscard]] text::Printer printer() const { return terminal_.printer(); }
    void say(std::string_view line = {}) const { printer().say(line); }

    /// The next line, trimmed. Empty at the end of input or a request to stop, and from then on.
    [[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

    /// Says why the last answer will not do.
    void refuse_answer(std::string_view reason);

    /// Why input was given up on, unless it simply ended.
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    std::optional<std::string> read_line();

    const Terminal& terminal_;
    std::optional<Error> fault_;
    bool after_return_ = false;
    bool last_was_refused_ = false;
    // Both count from the last answer that was accepted.
    int refusals_ = 0;
    std::size_t bytes_read_ = 0;
};

/// "q" or "quit", in any letter case.
[[nodiscard]] bool means_quit(std::string_view answer);

} // namespace glassbox::cli
