// The Program window. It shows a student's own program, with its source, its terminal and its checks. Where
// there is none, it checks a transcript or marks a course's download.
#pragma once

#include "gui/window/window.hpp"
#include "marking/gradebook.hpp"

#include <map>
#include <memory>

namespace glassbox::gui {

struct Transcript {
    std::string source; ///< Where it came from, as in "the clipboard".
    std::string text;
};

struct Course {
    std::string title;
    std::vector<files::Path> paths; ///< They are read as the grading goes on.
    marking::Download download;
    std::size_t lab = 0; ///< As far as its first programs tell.
};

struct AssignmentFile {
    std::string name;
    std::size_t lab = 0;
    text::Pairs pairs;
};

/// What was last opened of each kind, which the window shares with its background work.
struct CheckerInbox {
    marking::Labs labs;
    std::shared_ptr<const Transcript> transcript;
    std::shared_ptr<const Course> course;
    std::shared_ptr<const marking::Gradebook> gradebook;
    std::optional<AssignmentFile> assignment;
    bool shows_course = false;

    [[nodiscard]] AssignmentFile assignment_for(std::size_t lab) const {
        return assignment && assignment->lab == lab ? *assignment
                                                    : AssignmentFile{"the default weights", lab};
    }

    /// Draws a button for each lab. True if another was chosen.
    bool choose_lab(std::size_t& chosen) const;

    // These also show the window.
    void give(Transcript given, Workspace& workspace);
    void show_course(AppState& app);

    /// False unless these are a download of programs, an assignment, or the gradebook for an open download.
    bool open(AppState& app, std::span<const files::Path> paths);
};

/// What the user has typed about one submission. The keys are the command line's flags.
class CheckerForm {
public:
    void draw_box(std::string_view key, const char* hint, std::string_view help, float column = 0);
    /// Leaves out the boxes that are empty.
    [[nodiscard]] text::Pairs settings() const;

private:
    std::map<std::string_view, std::string> boxes_;
};

/// The part of the window that knows one game's transcripts.
class TranscriptChecker {
public:
    virtual ~TranscriptChecker() = default;

    /// What the window says while it has nothing to judge.
    [[nodiscard]] virtual std::string_view introduction() const = 0;
    /// Whether this key of the game's lab also applies to a transcript.
    [[nodiscard]] virtual bool uses(std::string_view key) const = 0;

    /// Draws the fields that only a transcript has. True if one that is not in `form` has changed.
    virtual bool draw_fields(CheckerForm& form) = 0;
    /// Puts those fields back to their defaults.
    virtual void reset_fields() = 0;

    /// Forgets the last report, and starts to check this one.
    virtual void start(std::shared_ptr<const Transcript> transcript, text::Pairs settings) = 0;
    virtual void draw_report(const std::string& source, Requests& requests) = 0;
    /// Draws cases that a student can try by hand.
    virtual void draw_test_cases(bool is_open_at_first, Frame& frame) = 0;
};

/// What the games add to the window. The first game is the default one, and the one that has transcripts.
struct CheckerParts {
    marking::Labs labs;
    /// The web page grades in a worker.
    Expected<marking::GradedProgram> (*grade)(const marking::GradingRequest&, Progress&) = nullptr;
    std::unique_ptr<TranscriptChecker> transcripts;
};

/// `inbox` must outlive the window.
[[nodiscard]] std::unique_ptr<Window> make_program_window(CheckerInbox& inbox, CheckerParts parts);

[[nodiscard]] Colour colour_of(marking::Verdict verdict);

} // namespace glassbox::gui
