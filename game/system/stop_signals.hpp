#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

// The signals that ask a program to stop: Ctrl+C, SIGTERM and a closed terminal.

namespace clew {

/// While it exists, these signals are blocked in this thread and in the threads that it starts.
class BlockedStopSignals {
public:
    BlockedStopSignals();
    BlockedStopSignals(const BlockedStopSignals&) = delete;
    BlockedStopSignals& operator=(const BlockedStopSignals&) = delete;
    ~BlockedStopSignals();

    /// Whether a signal has arrived. It will end the program when this object is destroyed.
    bool isPending() const;

private:
    sigset_t before_{};
};

/// Calls `onStop`, on a thread of its own, for each stop signal. All other threads must block them.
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
