#include "tests/bench/measure.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <new>
#include <stdexcept>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

std::size_t heapNow = 0;
std::size_t heapPeak = 0;

/// Goes before each allocation, so that a delete knows how much it gives back.
struct alignas(std::max_align_t) Receipt {
    std::size_t bytes;
};

} // namespace

void* operator new(std::size_t bytes) {
    void* const memory = std::malloc(sizeof(Receipt) + bytes);
    if (memory == nullptr) throw std::bad_alloc();
    heapNow += bytes;
    heapPeak = std::max(heapPeak, heapNow);
    return new (memory) Receipt{bytes} + 1;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Receipt* const receipt = static_cast<Receipt*>(memory) - 1;
    heapNow -= receipt->bytes;
    std::free(receipt);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

namespace clew::bench {

double cpuMilliseconds(const Work& work) {
    const std::clock_t before = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

std::size_t peakHeap(const Work& work) {
    const std::size_t before = heapPeak = heapNow;
    work();
    return heapPeak - before;
}

ProcessCost runProcess(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    require(child > 0 && wait4(child, &status, 0, &usage) == child, "a program can be started");

    const auto milliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1000 + static_cast<double>(time.tv_usec) / 1000;
    };
#ifdef __APPLE__
    constexpr double unitsToAMebibyte = 1024 * 1024;
#else
    constexpr double unitsToAMebibyte = 1024;
#endif
    return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / unitsToAMebibyte, status == 0};
}

void require(bool holds, std::string_view claim) {
    if (!holds) throw std::runtime_error("it is not true that " + std::string(claim));
}

} // namespace clew::bench
