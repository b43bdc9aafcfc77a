// Dependencies run one way. This reads the #include lines of the sources to hold them to it.

#include "tests/support/catch.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace clew::test {
namespace {

using Prefixes = std::vector<std::string_view>;

bool startsWithAny(std::string_view text, const Prefixes& prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

/// `header` is as written after #include, with its quotes or angle brackets.
bool mayInclude(std::string_view file, std::string_view header) {
    static const std::map<std::string_view, Prefixes> partsUsedBy{
        {"engine/", {}},
        {"game/system/", {"engine/"}},
        {"game/model/", {"engine/", "game/system/"}},
        {"game/pictures/", {"engine/"}},
        {"game/storage/", {"engine/", "game/system/", "game/model/", "game/pictures/"}},
        {"game/ui/", {"engine/"}},
        {"game/view/", {"engine/", "game/model/", "game/ui/"}},
        {"game/screens/",
         {"engine/", "game/system/", "game/model/", "game/pictures/", "game/storage/", "game/ui/",
          "game/view/"}},
        {"game/platform/", {"engine/", "game/ui/"}},
        {"game/cli/", {"engine/", "game/system/", "game/pictures/", "game/storage/"}},
        {"game/main.cpp", {"engine/", "game/"}}};
    static const Prefixes outsideWorld{"<filesystem>", "<fstream>", "<iostream>", "<cstdio>",   "<chrono>",
                                       "<ctime>",      "<random>",  "<thread>",   "<unistd.h>", "<sys/"};

    const std::string_view name = header.substr(1);
    if (name.starts_with("SDL")) return file.starts_with("game/platform/");
    if (name.starts_with("cairo")) return file.starts_with("game/pictures/");
    if (header.starts_with('<') && !startsWithAny(name, {"engine/", "game/", "tests/"}))
        return !(file.starts_with("engine/") && startsWithAny(header, outsideWorld));
    return std::ranges::any_of(partsUsedBy, [&](const auto& rule) {
        return file.starts_with(rule.first) &&
               (name.starts_with(rule.first) || startsWithAny(name, rule.second));
    });
}

TEST_CASE("Each part includes only the parts below it") {
    const std::filesystem::path root = CLEW_SOURCE_FOLDER;
    int includes = 0;
    for (const char* folder : {"engine", "game"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
            const std::string file = entry.path().lexically_relative(root).generic_string();
            std::ifstream source(entry.path());
            for (std::string line; std::getline(source, line);) {
                if (!line.starts_with("#include")) continue;
                ++includes;
                INFO(file << ": " << line);
                CHECK(mayInclude(file, line.substr(line.find_first_of("<\""))));
            }
        }
    }
    CHECK(includes > 100);
}

TEST_CASE("An include that runs the wrong way is noticed") {
    CHECK_FALSE(mayInclude("engine/maze/maze.cpp", "\"game/model/run.hpp\""));
    CHECK_FALSE(mayInclude("engine/maze/maze.cpp", "<fstream>"));
    CHECK_FALSE(mayInclude("game/ui/canvas.hpp", "<game/model/trace.hpp>"));
    CHECK_FALSE(mayInclude("game/screens/play.cpp", "\"../platform/window.hpp\""));
    CHECK_FALSE(mayInclude("game/main.cpp", "<SDL.h>"));
    CHECK_FALSE(mayInclude("game/storage/files.cpp", "<cairo.h>"));
}

} // namespace
} // namespace clew::test
