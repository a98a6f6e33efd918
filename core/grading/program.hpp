// A student's program as a grader sees it: something to start, type into and read. How it is built and
// contained is the business of `submission.hpp`, so a grader can be tested on a program that is only
// pretended.
#pragma once

#include "glassbox/random/dice.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::grading {

/// Stands in for every source of chance that can be reached: the clock, the process id and the system's
/// entropy. Some programs are beyond its reach, so a grader must see its effect and never assume it.
struct Luck {
    Seed seed = 0;          ///< The same seed gives the same run. A program that seeds nothing ignores it.
    std::vector<int> draws; ///< What the first requests for a random choice get, each from 0.
    int choices = 1;        ///< How many choices the program is thought to draw from.
};

enum class Status {
    Waiting, ///< For input.
    Exited,  ///< By itself, with any exit status.
    Crashed, ///< By a signal, a sanitizer's report or an uncaught exception.
    Hung,    ///< It used up its time without asking for input.
    Flooded, ///< It printed more than is allowed without asking for input.
    Greedy,  ///< It wanted more memory or processes than are allowed.
};

/// What a program printed until it next wanted input, or until its run ended.
struct Output {
    std::string text; ///< As a terminal would show it, with LF line ends and with no echo of what was typed.
    Status status = Status::Waiting;
    std::string fault; ///< Completes "The program ...", with a file and line where known. Safe to print.

    [[nodiscard]] bool is_waiting() const { return status == Status::Waiting; }
    [[nodiscard]] bool is_faulty() const { return status != Status::Waiting && status != Status::Exited; }
};

/// One run. Destroying it ends all that it started. Once it is over, each call gives its status with no text.
class Run {
public:
    virtual ~Run() = default;

    /// What it prints before its first input. Call this first, and once.
    [[nodiscard]] virtual Output opening() = 0;
    /// Types the line and Enter. A program that reads single keys gets no Enter, unless the line is empty.
    [[nodiscard]] virtual Output type(std::string_view line) = 0;
    /// From now on, every read finds the end of input.
    [[nodiscard]] virtual Output end_input() = 0;
};

class Program {
public:
    virtual ~Program() = default;

    /// Each run starts afresh, with nothing that an earlier one saved. Only one may be alive at a time.
    [[nodiscard]] virtual std::unique_ptr<Run> start(const Luck& luck) = 0;

    /// What a start costs, beside 1 for a compiled program. It depends on the language alone, so a grader
    /// that counts its starts with it does the same work on every machine.
    [[nodiscard]] virtual int start_cost() const = 0;
    [[nodiscard]] virtual bool has_sanitizers() const = 0;

    /// The grading was cancelled, or the submission has used up its time. Every run then ends at once.
    [[nodiscard]] virtual bool is_spent() const = 0;
};

} // namespace glassbox::grading
