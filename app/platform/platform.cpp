#include "platform/platform.hpp"

#include <future>

namespace glassbox::platform {
namespace {

class ThreadJob final : public Job {
public:
    // Where the system refuses a thread, the work is deferred.
    explicit ThreadJob(std::function<void()> work)
        : future_(std::async(std::launch::async | std::launch::deferred, std::move(work))) {}

    bool is_done() override {
        if (!future_.valid()) return true;
        if (future_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return false;
        future_.get();
        return true;
    }

private:
    std::future<void> future_;
};

} // namespace

std::unique_ptr<Job> start_thread(std::function<void()> work) {
    return std::make_unique<ThreadJob>(std::move(work));
}

} // namespace glassbox::platform
