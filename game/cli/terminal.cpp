#include "game/cli/terminal.hpp"

#include "engine/text/utf8.hpp"
#include "game/cli/failure.hpp"
#include "game/system/terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fmt/format.h>
#include <system_error>

namespace clew::cli {
namespace {

constexpr const char* eraseLine = "\r\x1B[K";

[[noreturn]] void failToPrint() {
    throw Failure("standard output", "cannot write it: " + std::generic_category().message(errno));
}

std::string_view environmentValue(const char* name) {
    const char* const value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): there is one thread
    return value == nullptr ? "" : value;
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) failToPrint();
}

void flushOutput() {
    if (std::fflush(stdout) != 0) failToPrint();
}

void printMessage(std::string_view subject, std::string_view message) {
    flushOutput(); // so that the two streams keep their order
    std::fputs(fmt::format("{}: {}\n", legible(subject), message).c_str(), stderr);
}

bool messagesReachTerminal() {
    return isTerminal(stderr);
}

ProgressLine::~ProgressLine() {
    if (shown_) std::fputs(eraseLine, stderr);
}

void ProgressLine::show(std::string_view work, double share) {
    if (Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = messagesReachTerminal();
    if (shown_) std::fputs(fmt::format("{}{}: {:.0f}%", eraseLine, work, 100 * share).c_str(), stderr);
}

void printDrawing(std::string_view text) {
    if (!isTerminal(stdout) || !environmentValue("NO_COLOR").empty() || environmentValue("TERM") == "dumb") {
        print(text);
        return;
    }
    std::string coloured;
    for (const char letter : text) {
        switch (letter) {
        case '*': coloured += "\x1B[1;33m*\x1B[0m"; break;
        case 'S': coloured += "\x1B[1;32mS\x1B[0m"; break;
        case 'F': coloured += "\x1B[1;31mF\x1B[0m"; break;
        default: coloured += letter;
        }
    }
    print(coloured);
}

} // namespace clew::cli
