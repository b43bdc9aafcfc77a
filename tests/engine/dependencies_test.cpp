// Dependencies run one way. This reads the #include lines of the sources to hold them to it.

#include "tests/support/catch.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace clew::test {
namespace {

using Prefixes = std::vector<std::string_view>;
/// For each file, its headers as they are written after #include, with their quotes or angle brackets.
using Includes = std::map<std::string, std::vector<std::string>>;

bool startsWithAny(std::string_view text, const Prefixes& prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

/// A screen's own folder, or the part's folder for any other file.
std::string_view homeOf(std::string_view file, std::string_view part) {
    return part == "game/screens/" ? file.substr(0, file.find('/', part.size()) + 1) : part;
}

bool mayInclude(std::string_view file, std::string_view header) {
    static const Prefixes belowScreens{"engine/",       "game/system/", "game/model/", "game/pictures/",
                                       "game/storage/", "game/ui/",     "game/view/",  "game/shell/"};
    static const std::map<std::string_view, Prefixes> partsUsedBy{
        {"engine/", {}},
        {"game/system/", {"engine/"}},
        {"game/model/", {"engine/", "game/system/"}},
        {"game/pictures/", {"engine/"}},
        {"game/storage/", {"engine/", "game/system/", "game/model/", "game/pictures/"}},
        {"game/ui/", {"engine/"}},
        {"game/view/", {"engine/", "game/model/", "game/ui/"}},
        {"game/shell/", belowScreens},
        {"game/screens/", belowScreens},
        {"game/app/", belowScreens},
        {"game/app/router.cpp", {"game/screens/"}},
        {"game/platform/", {"engine/", "game/ui/"}},
        {"game/platform/web/", {"game/system/", "game/pictures/"}},
        {"game/platform/web/main.cpp", {"game/app/"}},
        {"game/cli/", {"engine/", "game/system/", "game/pictures/", "game/storage/"}},
        {"game/main.cpp", {"engine/", "game/system/", "game/app/", "game/platform/"}}};
    static const Prefixes outsideWorld{"<filesystem>", "<fstream>", "<iostream>", "<cstdio>",
                                       "<chrono>",     "<ctime>",   "<random>",   "<thread>"};
    static const Prefixes posix{"<unistd.h>",  "<fcntl.h>", "<sys/",    "<pthread.h>",
                                "<fnmatch.h>", "<poll.h>",  "<spawn.h>"};

    const std::string_view name = header.substr(1);
    if (name.starts_with("SDL")) return startsWithAny(file, {"game/platform/sdl/", "game/pictures/native/"});
    if (startsWithAny(name, {"cairo", "pango"})) return file.starts_with("game/pictures/native/");
    if (name.starts_with("emscripten")) return file.starts_with("game/platform/web/");
    if (startsWithAny(header, posix)) return file.starts_with("game/system/posix/");
    if (startsWithAny(header, {"<csignal>", "<ctime>"})) return file.starts_with("game/system/");
    if (header.starts_with('<') && !startsWithAny(name, {"engine/", "game/", "tests/"}))
        return !(file.starts_with("engine/") && startsWithAny(header, outsideWorld));

    return std::ranges::any_of(partsUsedBy, [&](const auto& rule) {
        const std::string_view home = homeOf(file, rule.first);
        return file.starts_with(rule.first) && !home.empty() &&
               (name.starts_with(home) || startsWithAny(name, rule.second));
    });
}

Includes readIncludes() {
    const std::filesystem::path root = CLEW_SOURCE_FOLDER;
    Includes includes;
    for (const char* folder : {"engine", "game"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
            std::ifstream source(entry.path());
            for (std::string line; std::getline(source, line);) {
                if (line.starts_with("#include"))
                    includes[entry.path().lexically_relative(root).generic_string()].push_back(
                        line.substr(line.find_first_of("<\"")));
            }
        }
    }
    return includes;
}

/// The modules that are in a cycle, or that lean on one. A module is a header with its source.
std::set<std::string> tangledModules(const Includes& includes) {
    const auto moduleOf = [](const std::string& file) { return file.substr(0, file.rfind('.')); };
    std::map<std::string, std::set<std::string>> uses;
    std::set<std::string> left;
    for (const auto& [file, headers] : includes) {
        left.insert(moduleOf(file));
        for (const std::string& header : headers) uses[moduleOf(file)].insert(moduleOf(header.substr(1)));
    }

    // Take away whatever uses nothing that is left, until nothing more goes.
    const auto isFree = [&](const std::string& module) {
        return std::ranges::none_of(
            uses[module], [&](const std::string& used) { return used != module && left.contains(used); });
    };
    while (std::erase_if(left, isFree) > 0) {
    }
    return left;
}

TEST_CASE("Each part includes only the parts below it, and no screen includes another") {
    const Includes includes = readIncludes();
    CHECK(includes.size() > 100);
    for (const auto& [file, headers] : includes) {
        for (const std::string& header : headers) {
            INFO(file << " includes " << header);
            CHECK(mayInclude(file, header));
        }
    }
}

TEST_CASE("No module includes itself by way of others") {
    CHECK(tangledModules(readIncludes()).empty());
}

TEST_CASE("An include that runs the wrong way, or in a circle, is noticed") {
    CHECK_FALSE(mayInclude("engine/maze/maze.cpp", "\"game/model/run.hpp\""));
    CHECK_FALSE(mayInclude("engine/maze/maze.cpp", "<fstream>"));
    CHECK_FALSE(mayInclude("game/ui/drawing/canvas.hpp", "<game/model/trail.hpp>"));
    CHECK_FALSE(mayInclude("game/screens/play/hud.cpp", "\"../lab/lab_screen.hpp\""));
    CHECK_FALSE(mayInclude("game/screens/play/hud.cpp", "\"game/screens/lab/lab_screen.hpp\""));
    CHECK_FALSE(mayInclude("game/screens/loose.cpp", "\"game/screens/lab/lab_screen.hpp\""));
    CHECK_FALSE(mayInclude("game/app/app.cpp", "\"game/screens/lab/lab_screen.hpp\""));
    CHECK_FALSE(mayInclude("game/main.cpp", "<SDL.h>"));
    CHECK_FALSE(mayInclude("game/main.cpp", "<csignal>"));
    CHECK_FALSE(mayInclude("game/storage/profile/drafts.cpp", "<unistd.h>"));
    CHECK_FALSE(mayInclude("game/storage/library/library.cpp", "<cairo.h>"));
    CHECK(tangledModules({{"a.cpp", {"\"b.hpp\""}}, {"b.hpp", {"\"a.hpp\""}}, {"c.hpp", {"<map>"}}}) ==
          std::set<std::string>{"a", "b"});
}

} // namespace
} // namespace clew::test
