#pragma once

#include "engine/progress.hpp"
#include "game/system/threads.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <system_error>
#include <utility>

namespace clew {

/// For work that takes some nanoseconds for each square of a maze, or each byte of a file.
constexpr Workload workloadFor(std::int64_t squares) {
    return squares <= 100'000 ? Workload::quick : Workload::slow;
}

/// A piece of work that may run in the background, and its result. Dropping the Task cancels the work at its
/// next report of progress. Nothing waits for that, so the work must own all that it reads.
template <class Result>
class Task {
public:
    Task() = default;

    template <class Work>
    Task(Workload workload, Work work) : shared_(std::make_shared<Shared>()) {
        const auto job = std::make_shared<std::packaged_task<Result()>>(
            [workload, shared = std::weak_ptr(shared_), work = std::move(work)]() mutable {
                return work([&](double share) {
                    if (workload == Workload::slow) yieldToBrowser();
                    const std::shared_ptr<Shared> wanted = shared.lock();
                    if (!wanted) throw Cancelled();
                    wanted->share = share;
                });
            });
        result_ = job->get_future();
        if (!startInBackground(workload, [job] { (*job)(); })) (*job)();
    }

    /// Begun, and its result not taken yet.
    bool pending() const { return result_.valid(); }
    bool ready() const {
        return pending() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    double share() const { return shared_ ? shared_->share.load() : 0; }

    /// Waits if need be, and throws what the work threw.
    Result take() { return std::exchange(result_, {}).get(); }

private:
    struct Shared {
        std::atomic<double> share = 0;
    };
    struct Cancelled : std::exception {};

    std::shared_ptr<Shared> shared_;
    std::future<Result> result_;
};

} // namespace clew
