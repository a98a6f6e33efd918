// Work in the background, so that no frame waits for it.
#pragma once

#include "gui/widgets/widgets.hpp"
#include "gui/window/window.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <exception>
#include <memory>

namespace glassbox::gui {

/// An exception in the work becomes an error, like any other that the work returns, and is also shown as a
/// notice.
template <class Value>
class Task {
public:
    /// The work runs while frames are drawn, so it must own all that it uses.
    using Work = std::function<Expected<Value>(Progress&)>;

    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// Replaces the last result, and any work still under way. The work begins in a `poll`, once the old has
    /// stopped, so that quick changes cannot pile up threads.
    void start(Work work) {
        clear();
        waiting_ = std::move(work);
        started_ = ImGui::GetTime();
    }

    void cancel() {
        waiting_ = nullptr;
        if (attempt_) attempt_->progress.cancel();
    }

    void clear() {
        cancel();
        result_.reset();
    }

    /// Collects the result if it is ready, and otherwise asks for another frame. True if a result arrived.
    bool poll(Frame& frame) {
        // Long work is looked at less often, because drawing would take the processor from it.
        const bool is_long = ImGui::GetTime() - started_ >= 0.25;
        if (running() && !(is_long && !waiting_ && attempt_->job->is_asleep()))
            frame.wake_in(is_long ? 0.05 : 0);
        bool came_in = false;
        if (attempt_ && attempt_->job->is_done()) {
            came_in = !attempt_->progress.cancelled();
            if (came_in && attempt_->threw) frame.report(attempt_->result->error());
            if (came_in) result_ = std::move(attempt_->result);
            attempt_.reset();
            frame.keep_drawing(); // A window takes a few frames to fit what has come in.
        }
        if (!attempt_ && waiting_)
            attempt_ = std::make_unique<Attempt>(frame, std::exchange(waiting_, nullptr));
        return came_in;
    }

    /// Shows the progress with Cancel, or the error. Gives the value, once there is one.
    const Value* show() {
        constexpr double patience = 0.15; // Quick work should not flash a bar.
        if (running() && ImGui::GetTime() - started_ > patience) {
            const float room = ImGui::GetContentRegionAvail().x - button_width("Cancel") - em(0.5F);
            ImGui::ProgressBar(waiting_ ? 0 : static_cast<float>(attempt_->progress.fraction()),
                               {std::max(room, em()), 0}, "");
            if (next_button("Cancel")) cancel();
        }
        if (result_ && !*result_) paragraph(text::sentence(result_->error().message), palette().danger);
        return value();
    }

    const Value* poll_and_show(Frame& frame) {
        poll(frame);
        return show();
    }

    /// Moves out the result that `poll` has just collected.
    [[nodiscard]] Expected<Value> take() { return std::exchange(result_, std::nullopt).value(); }

    [[nodiscard]] bool running() const { return waiting_ || (attempt_ && !attempt_->progress.cancelled()); }
    [[nodiscard]] bool finished() const { return result_.has_value(); }
    [[nodiscard]] const Value* value() const { return result_ && *result_ ? &**result_ : nullptr; }

private:
    /// One execution of the work.
    struct Attempt {
        Attempt(Frame& frame, Work work)
            : progress(frame.job_pause()),
              job(frame.start_job([this, work = std::move(work)] { execute(work); })) {}

        void execute(const Work& work) {
            try {
                result = work(progress);
            } catch (const std::bad_alloc&) {
                result = refuse("there is not enough memory for that");
            } catch (const std::exception& error) {
                result = refuse("that work failed: " + text::printable(error.what()));
                threw = true;
            }
        }

        Progress progress;
        std::optional<Expected<Value>> result;
        bool threw = false;
        std::unique_ptr<platform::Job> job; ///< Declared last, so that it ends before what it uses.
    };

    Work waiting_;
    std::unique_ptr<Attempt> attempt_;
    double started_ = 0;
    std::optional<Expected<Value>> result_;
};

} // namespace glassbox::gui
