#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::bench {

using Work = std::function<void()>;

double cpuMilliseconds(const Work& work);

/// The most that `work` has on the heap at once, in bytes.
std::size_t peakHeap(const Work& work);

struct ProcessCost {
    double milliseconds = 0; ///< Of CPU, in the program and in the system.
    double mebibytes = 0;    ///< Resident at the peak. Never less than this program held when it began it.
    bool succeeded = false;
};

/// Runs a program with its output thrown away.
ProcessCost runProcess(std::vector<std::string> command);

/// Stops the benchmark if an answer is wrong, since the time of a wrong answer means nothing.
void require(bool holds, std::string_view claim);

constexpr std::string_view verdict(bool met) {
    return met ? "met" : "MISSED";
}

} // namespace clew::bench
