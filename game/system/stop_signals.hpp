#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

// The signals that ask a program to stop: Ctrl+C, SIGTERM and a closed terminal.

namespace clew {

/// Keeps them from this thread, and from threads that it starts, for as long as it lives.
class BlockedStopSignals {
public:
    BlockedStopSignals();
    BlockedStopSignals(const BlockedStopSignals&) = delete;
    BlockedStopSignals& operator=(const BlockedStopSignals&) = delete;
    ~BlockedStopSignals();

    /// One has come, and will end the program when this lets go.
    bool isPending() const;

private:
    sigset_t before_{};
};

/// Calls `onStop`, on a thread of its own, for each signal that a BlockedStopSignals is keeping from all
/// others.
class StopListener {
public:
    explicit StopListener(std::function<void()> onStop);
    StopListener(const StopListener&) = delete;
    StopListener& operator=(const StopListener&) = delete;
    ~StopListener();

private:
    std::atomic<bool> closing_ = false;
    std::thread thread_;
};

} // namespace clew
