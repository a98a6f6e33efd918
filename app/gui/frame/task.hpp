// Work in the background, so that no frame waits for it.
#pragma once

#include "gui/frame/window.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/progress.hpp"

#include <memory>

namespace glassbox::gui {

template <class Value>
class Task {
public:
    /// It runs beside the frames, so it must own all that it uses.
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
        if (run_) run_->progress.cancel();
    }

    void clear() {
        cancel();
        result_.reset();
    }

    /// Takes in the result if it is ready, and otherwise asks for another frame. True when one came in.
    bool poll(Requests& requests) {
        if (running()) requests.keep_drawing();
        bool came_in = false;
        if (run_ && run_->job->is_done()) {
            came_in = !run_->progress.cancelled();
            if (came_in) result_ = std::move(run_->result);
            run_.reset();
        }
        if (!run_ && waiting_)
            run_ = std::make_unique<Run>(requests.platform(), std::exchange(waiting_, nullptr));
        return came_in;
    }

    /// Shows the progress with Cancel, or the error. Gives the value, once there is one.
    const Value* show() {
        constexpr double patience = 0.15; // Quick work should not flash a bar.
        if (running() && ImGui::GetTime() - started_ > patience) {
            const float room = ImGui::GetContentRegionAvail().x - button_width("Cancel") - em(0.5F);
            ImGui::ProgressBar(waiting_ ? 0 : static_cast<float>(run_->progress.fraction()),
                               {std::max(room, em()), 0}, "");
            if (next_button("Cancel")) cancel();
        }
        if (result_ && !*result_) paragraph(text::sentence(result_->error().message), palette().danger);
        return value();
    }

    const Value* poll_and_show(Requests& requests) {
        poll(requests);
        return show();
    }

    /// Moves out the result that `poll` has just taken in.
    [[nodiscard]] Expected<Value> take() { return std::exchange(result_, std::nullopt).value(); }

    [[nodiscard]] bool running() const { return waiting_ || (run_ && !run_->progress.cancelled()); }
    [[nodiscard]] const Value* value() const { return result_ && *result_ ? &**result_ : nullptr; }

private:
    struct Run {
        Run(platform::Platform& platform, Work work)
            : progress(platform.pause()), job(platform.start([this, work = std::move(work)] {
                  try {
                      result = work(progress);
                  } catch (const std::bad_alloc&) {
                      result = refuse("there is not enough memory for that");
                  }
              })) {}

        Progress progress;
        std::optional<Expected<Value>> result;
        std::unique_ptr<platform::Job> job; ///< Last, so that it ends before what it uses.
    };

    Work waiting_;
    std::unique_ptr<Run> run_;
    double started_ = 0;
    std::optional<Expected<Value>> result_;
};

} // namespace glassbox::gui
