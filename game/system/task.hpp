#pragma once

#include "engine/progress.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

namespace clew {

/// Quick work runs at once, on the caller's thread. Slow work gets a thread, so the window stays alive.
enum class Effort : std::uint8_t { quick, slow };

/// For work that takes some nanoseconds for each square of a maze, or each byte of a file.
constexpr Effort effortFor(std::int64_t squares) {
    return squares <= 100'000 ? Effort::quick : Effort::slow;
}

/// One piece of work and, in time, its result. Dropping the Task cancels the work at its next report of
/// progress. Nothing waits for that, so the work must own all that it reads.
template <class Result>
class Task {
public:
    Task() = default;

    template <class Work>
    Task(Effort effort, Work work) : shared_(std::make_shared<Shared>()) {
        const auto job = std::make_shared<std::packaged_task<Result()>>(
            [shared = std::weak_ptr(shared_), work = std::move(work)]() mutable {
                return work([&](double share) {
                    const std::shared_ptr<Shared> wanted = shared.lock();
                    if (!wanted) throw Cancelled();
                    wanted->share = share;
                });
            });
        result_ = job->get_future();
        if (effort == Effort::quick || !startThread([job] { (*job)(); })) (*job)();
    }

    /// Begun, and its result not taken yet.
    bool pending() const { return result_.valid(); }
    bool ready(std::chrono::milliseconds timeout = {}) const {
        return pending() && result_.wait_for(timeout) == std::future_status::ready;
    }
    double share() const { return shared_ ? shared_->share.load() : 0; }

    /// Waits if need be, and throws what the work threw.
    Result take() { return std::exchange(result_, {}).get(); }

private:
    struct Shared {
        std::atomic<double> share = 0;
    };
    struct Cancelled : std::exception {};

    /// False if there is no memory for one, which is when a save matters most.
    static bool startThread(std::function<void()> job) {
        try {
            std::thread(std::move(job)).detach();
            return true;
        } catch (const std::system_error&) {
            return false;
        }
    }

    std::shared_ptr<Shared> shared_;
    std::future<Result> result_;
};

} // namespace clew
