#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace clew::bench {

using Work = std::function<void()>;

double cpuMilliseconds(const Work& work);

/// Does the work once, and gives its CPU milliseconds.
using Trial = std::function<double()>;

inline Trial timed(Work work) {
    return [work = std::move(work)] { return cpuMilliseconds(work); };
}

/// The best time of each trial. They take turns, so a busy moment of the machine falls on all alike.
template <std::size_t count>
std::array<double, count> bestTimes(const std::array<Trial, count>& trials) {
    std::array<double, count> best{};
    best.fill(std::numeric_limits<double>::infinity());
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 0; i < count; ++i) best[i] = std::min(best[i], trials[i]());
    }
    return best;
}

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
