// The Checker's boxes: what the user knows of a program that the checker would otherwise work out.
#pragma once

#include "mastermind/grader/manner.hpp"

namespace glassbox::gui {

class CheckerForm {
public:
    /// For a transcript, whose secret may be known.
    void draw_secret();
    /// Folded away until it is needed. A program has set-up questions too.
    void draw_reading(bool is_for_program);

    [[nodiscard]] Expected<mastermind::grader::Description> read() const;

    bool operator==(const CheckerForm&) const = default;

private:
    std::string secret_;
    std::string seed_;
    mastermind::Generator rng_ = mastermind::Generator::Glibc;
    std::string alphabet_;
    std::string pegs_;
    std::string exact_;
    std::string second_;
    bool second_is_total_ = false;
    std::string answers_;
};

} // namespace glassbox::gui
