// Work in the background, so that no frame waits for it.
#pragma once

#include "gui/frame/window.hpp"
#include "gui/look/widgets.hpp"
#include "support/progress.hpp"

#include <chrono>
#include <future>
#include <memory>

namespace glassbox::gui {

template <class Value>
class Task {
public:
    /// It runs on another thread, so it must own all that it uses.
    using Work = std::function<Expected<Value>(Progress&)>;

    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// Replaces the last result, and any work still under way.
    void start(Work work) {
        clear();
        const auto progress = std::make_shared<Progress>();
        const auto guarded = [work = std::move(work), progress]() -> Expected<Value> {
            try {
                return work(*progress);
            } catch (const std::bad_alloc&) {
                return refuse("there is not enough memory for that");
            }
        };
        // Where the system refuses a thread, the work is deferred, and `poll` does it.
        job_ =
            Job{progress, std::async(std::launch::async | std::launch::deferred, guarded), ImGui::GetTime()};
    }

    void cancel() {
        if (!job_) return;
        job_->progress->cancel();
        abandoned_.push_back(std::move(job_->future));
        job_.reset();
    }

    void clear() {
        cancel();
        result_.reset();
    }

    /// Takes in the result if it is ready, and otherwise asks for another frame. True when one came in.
    bool poll(Requests& requests) {
        std::erase_if(abandoned_, is_ready);
        if (!job_) return false;
        requests.keep_drawing();
        if (!is_ready(job_->future)) return false;
        result_ = job_->future.get();
        job_.reset();
        return true;
    }

    /// Shows the progress with Cancel, or the error. Gives the value, once there is one.
    const Value* show() {
        constexpr double patience = 0.15; // Quick work should not flash a bar.
        if (job_ && ImGui::GetTime() - job_->started > patience) {

            const float room = ImGui::GetContentRegionAvail().x - button_width("Cancel") - em(0.5F);
            ImGui::ProgressBar(static_cast<float>(job_->progress->fraction()), {std::max(room, em()), 0}, "");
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

    [[nodiscard]] bool running() const { return job_.has_value(); }
    /// Whether cancelled work has yet to notice, as of the last `poll`.
    [[nodiscard]] bool winding_down() const { return !abandoned_.empty(); }
    [[nodiscard]] const Value* value() const { return result_ && *result_ ? &**result_ : nullptr; }

private:
    using Future = std::future<Expected<Value>>;

    struct Job {
        std::shared_ptr<Progress> progress;
        Future future;
        double started = 0;
    };

    static bool is_ready(const Future& future) {
        return future.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
    }

    std::optional<Job> job_;
    std::vector<Future> abandoned_; ///< Dropping one that is unfinished would wait for it.
    std::optional<Expected<Value>> result_;
};

} // namespace glassbox::gui
