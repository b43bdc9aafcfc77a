#pragma once

#include <chrono>
#include <string_view>

namespace clew::cli {

/// To standard output. Throws Failure, as on a full disk.
void print(std::string_view text);
/// The same for a maze, with its ends and its route in colour on a terminal.
void printDrawing(std::string_view text);
void flushOutput();

/// "SUBJECT: message", to standard error.
void printMessage(std::string_view subject, std::string_view message);

bool messagesReachTerminal();

/// One line on the terminal that says how far the work is. It appears only once the work has proved long.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::string_view work, double share);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
    bool shown_ = false;
};

} // namespace clew::cli
