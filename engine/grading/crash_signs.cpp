#include "engine/grading/crash_signs.hpp"

#include "engine/text/wording.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

/// What runtimes print as they end a program, in lower case.
constexpr auto crashReports = std::to_array<std::string_view>({
    "exception in thread \"",            // Java, Kotlin, Scala
    "traceback (most recent call last)", // Python
    "panicked at",                       // Rust
    "\ngoroutine ",                      // Go
    "terminate called",                  // C++
    "\nnode.js v",                       // Node
    "at module._compile",                // Node before version 17
    "uncaught ",                         // Deno, PHP, C++ on a Mac
    "unhandled exception",               // C#, Dart
    ":in `",                             // Ruby
    ":in '",                             // Ruby from version 3.4
    "stack traceback:",                  // Lua
    "callstack (from",                   // Haskell
    "fatal error: exception",            // OCaml
    "addresssanitizer:",
    "assertionerror",
    "assertion failed",
    "assertion `",
    "assertion '",
    "segmentation fault",
});

/// 255 is not one of these: it is a program's own `exit(-1)`.
bool isStatusOfCrash(int status) {
    constexpr int rustPanic = 101;
    const int signal = status - 128; // as a shell or a launcher passes it on
    return status == rustPanic || (signal >= 1 && signal <= 31);
}

} // namespace

bool showsCrash(const ProgramRun& run) {
    if (run.status == 0) return false;
    const std::string text = lowerCase(run.output + '\n' + run.errors);
    return isStatusOfCrash(run.status) || std::ranges::any_of(crashReports, [&](std::string_view report) {
               return text.find(report) != std::string::npos;
           });
}

} // namespace clew
