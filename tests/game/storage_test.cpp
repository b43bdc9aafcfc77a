#include "engine/formats/catalogue.hpp"
#include "game/storage/drafts.hpp"
#include "game/storage/profile.hpp"
#include "game/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/scratch_folder.hpp"

#include <csignal>
#include <sys/wait.h>
#include <thread>

namespace clew::test {
namespace {

struct UserFolder {
    ScratchFolder scratch;
    std::string warnings;
    Warn warn = [this](const std::string& warning) { warnings += warning; };

    Profile open() const { return {{{}, scratch.path()}, warn}; }
};

Records starsFor(const std::string& fingerprint, int stars) {
    return {{{fingerprint, {stars, {}}}}, {}};
}

} // namespace

TEST_CASE("version 1 of each stored file opens whole") {
    UserFolder user;
    const std::string log = R"({"acts":"RDB","times":[0,250,900],"clock":1200,"hinted":false})";
    user.scratch.write("settings.json",
                       R"({"version":1,"theme":"light","textSize":120,"reducedMotion":true,"volume":30,
        "keys":{"hint":"J"},"recentFiles":["/a.txt",[47,255]],"labSolvers":["greedy"]})");
    user.scratch.write(
        "progress.json",
        R"({"version":1,"dailies":["2026-03-09"],"levels":{"ab":{"stars":2,"best":{"moves":1,"log":)" + log +
            "}}}}");
    user.scratch.write(
        "run.json",
        R"({"version":1,"run":{"title":"T","source":"file","file":"/a.txt","key":"","header":"rows-cols",
        "fingerprint":"ab","log":)" +
            log + "}}");
    user.scratch.write("drafts/untitled-1.json",
                       R"({"version":1,"file":"","maze":"3 2\n0 0\n2 0\nL.|\nL__\n"})");

    const RunLog expected{
        {{Direction::right, Milliseconds(0)}, {Direction::down, Milliseconds(250)}, {{}, Milliseconds(900)}},
        Milliseconds(1200)};
    for (int reading = 0; reading < 2; ++reading) { // the second reads what the first wrote
        Profile profile = user.open();
        CHECK(profile.settings() ==
              Settings{"light", 120, true, 30, {{"hint", "J"}}, {"/a.txt", "/\xFF"}, {"greedy"}});
        CHECK(profile.records() == Records{{{"ab", {2, BestRun{1, expected}}}}, {*dateFrom("2026-03-09")}});
        CHECK(profile.savedRun()->log == expected);
        CHECK(profile.savedRun()->source.header == HeaderOrder::rowsColumns);
        profile.changeSettings([](Settings&) {});
        profile.addRecords({});
        profile.saveRun(profile.savedRun());
    }
    CHECK(writeMaze(*Draft::findAbandoned(user.scratch / "drafts", {}, user.warn)->recovered()) == smallFile);
    CHECK(user.warnings.empty());
}

TEST_CASE("a damaged file is set aside with a message") {
    const std::string damage = GENERATE(as<std::string>{}, "", "{\"version\":1,\"lev", "[]",
                                        R"({"version":1,"levels":[3],"dailies":[]})",
                                        R"({"version":1,"levels":{"a":{"stars":9}},"dailies":[]})");
    UserFolder user;
    user.scratch.write("progress.json.damaged", "earlier");
    user.scratch.write("progress.json", damage);
    user.open().addRecords(starsFor("a", 1));
    CHECK(has(user.warnings, "progress.json was damaged"));
    CHECK(readFile(user.scratch / "progress.json.damaged") == "earlier");
    CHECK(readFile(user.scratch / "progress.json.damaged-2") == damage);
    CHECK(user.open().records() == starsFor("a", 1));
}

TEST_CASE("a file from a newer version is never overwritten") {
    UserFolder user;
    const std::string newer = R"({"version":2,"levels":"elsewhere"})";
    for (const char* name : {"progress.json", "settings.json", "run.json"}) user.scratch.write(name, newer);
    {
        Profile profile = user.open();
        profile.addRecords(starsFor("a", 3));
        profile.changeSettings([](Settings& settings) { settings.volume = 0; });
        profile.saveRun(std::nullopt);
        CHECK(profile.records() == starsFor("a", 3));
        CHECK(profile.settings().volume == 0);
    }
    CHECK(has(user.warnings, "newer Clew"));
    for (const char* name : {"progress.json", "settings.json", "run.json"})
        CHECK(readFile(user.scratch / name) == newer);
}

TEST_CASE("two running games lose no records and no settings") {
    UserFolder user;
    Profile first = user.open();
    Profile second = user.open();
    const auto win = [](Profile& profile, char name) {
        for (int level = 0; level < 15; ++level)
            profile.addRecords(starsFor(name + std::to_string(level), 2));
    };
    std::thread other([&] { win(second, 'b'); });
    win(first, 'a');
    other.join();
    first.addRecords(starsFor("b0", 1));
    first.changeSettings([](Settings& settings) { settings.volume = 10; });
    second.changeSettings([](Settings& settings) { settings.theme = "light"; });

    const Profile later = user.open();
    CHECK(later.records().levels.size() == 30);
    CHECK(later.records().find("b0").stars == 2);
    CHECK(later.settings() == Settings{.theme = "light", .volume = 10});
}

TEST_CASE("a kill at any point of a save leaves whole progress and a whole draft") {
    UserFolder user;
    const Maze maze = Maze::open({300, 300});
    const auto saveBoth = [&](int round) {
        user.open().addRecords(starsFor(std::to_string(round), 1));
        const std::shared_ptr<Draft> found = Draft::findAbandoned(user.scratch / "drafts", {}, user.warn);
        (found ? found : std::make_shared<Draft>(user.scratch / "drafts", "", user.warn))->write(maze);
    };
    saveBoth(0);
    std::size_t records = 1;
    for (int round = 1; round <= 25; ++round) {
        const pid_t child = fork();
        if (child == 0) {
            for (int save = 0; save < 1000; ++save) saveBoth(1000 * round + save);
            _exit(0);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(731 * round));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const std::size_t now = user.open().records().levels.size();
        REQUIRE(now >= std::exchange(records, now));
        REQUIRE(Draft::findAbandoned(user.scratch / "drafts", {}, user.warn)->recovered() == maze);
        REQUIRE(user.warnings.empty());
    }
}

} // namespace clew::test
