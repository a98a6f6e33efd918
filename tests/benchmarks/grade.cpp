// What grading costs: one compiled program, and a class of them on one thread and on every core.
#include "marking/grade.hpp"
#include "mastermind/checks/lab.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <chrono>
#include <iostream>

namespace {

using namespace glassbox;

constexpr int class_size = 120;

/// In seconds. Empty unless every verdict was ok.
std::optional<double> time_grading(const files::Path& program, int copies, int threads) {
    const marking::Assignment assignment = marking::make_assignment(mastermind::checks::lab(), {}).value();
    const auto began = std::chrono::steady_clock::now();
    std::atomic<int> taken = 0;
    std::atomic<int> passed = 0;
    run_workers(threads, [&] {
        while (taken++ < copies) {
            Progress progress;
            const program::Built built = program::build(program::read_submission(program).value(),
                                                        program::Containment::Sandbox, progress);
            passed += marking::grade(built, assignment, progress).verdict() == marking::Verdict::Ok ? 1 : 0;
        }
    });
    if (passed != copies) return std::nullopt;
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

} // namespace

int main(int count, char** arguments) try {
    const files::Path program = count > 1 ? arguments[1] : GLASSBOX_STUDENT;
    constexpr int trials = 5;
    const std::optional<double> few = time_grading(program, trials, 1);
    if (!few) {
        std::cerr << "The program was not graded ok. 'glassbox grade' says why.\n";
        return 1;
    }
    const double one = *few / trials;
    std::cout << text::format("one program: {:.2f} s\n", one);
    for (const int threads : {1, default_threads()})
        std::cout << text::format("{} programs on {}: {:.0f} times one\n", class_size,
                                  text::counted(threads, "thread"),
                                  time_grading(program, class_size, threads).value() / one);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
