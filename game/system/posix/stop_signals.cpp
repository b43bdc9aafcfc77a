#include "game/system/stop_signals.hpp"

#include <algorithm>
#include <array>
#include <pthread.h>

namespace clew {
namespace {

constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP};

/// Leaves out SIGINT and SIGHUP if they are ignored, as they are under nohup or in a background job.
sigset_t signalsThatStop() {
    sigset_t signals{};
    sigemptyset(&signals);
    for (const int signal : stopSignals) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN || signal == SIGTERM) sigaddset(&signals, signal);
    }
    return signals;
}

} // namespace

BlockedStopSignals::BlockedStopSignals() {
    const sigset_t signals = signalsThatStop();
    pthread_sigmask(SIG_BLOCK, &signals, &before_);
}

BlockedStopSignals::~BlockedStopSignals() {
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

bool BlockedStopSignals::isPending() const {
    sigset_t waiting{};
    sigpending(&waiting);
    return std::ranges::any_of(stopSignals, [&](int signal) {
        return sigismember(&waiting, signal) == 1 && sigismember(&before_, signal) == 0;
    });
}

StopListener::StopListener(std::function<void()> onStop)
    : thread_([this, onStop = std::move(onStop)] {
          const sigset_t signals = signalsThatStop();
          for (int signal = 0; sigwait(&signals, &signal) == 0 && !closing_;) onStop();
      }) {}

StopListener::~StopListener() {
    closing_ = true;
    // NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread): this only wakes sigwait()
    pthread_kill(thread_.native_handle(), SIGTERM);
    thread_.join();
}

} // namespace clew
