#include "game/storage/profile/background_writer.hpp"

namespace clew {

BackgroundWriter::~BackgroundWriter() {
    warn_ = [](const std::string&) {}; // whoever would show it is closing too
    flush();
}

void BackgroundWriter::submit(Write write) {
    waiting_ = std::move(write);
    poll();
}

bool BackgroundWriter::poll() {
    if (running_.ready()) collect();
    if (!running_.pending() && waiting_) {
        auto work = [write = std::exchange(waiting_, nullptr)](const Progress&) {
            Outcome outcome;
            try {
                write([&](const std::string& warning) { outcome.warnings.push_back(warning); });
            } catch (const std::exception& failure) {
                outcome.warnings.emplace_back(failure.what());
                outcome.failed = true;
            }
            return outcome;
        };
        running_ = {Workload::storing, work};
    }
    return running_.pending();
}

void BackgroundWriter::flush() {
    while (poll()) collect();
}

void BackgroundWriter::collect() {
    const Outcome outcome = running_.take();
    failed_ = outcome.failed;
    for (const std::string& warning : outcome.warnings) warn_(warning);
}

} // namespace clew
