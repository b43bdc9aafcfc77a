#include "engine/formats/catalogue.hpp"
#include "game/model/play/free_play.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/storage/profile/drafts.hpp"
#include "game/storage/profile/profile.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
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

Records finishOf(const std::string& fingerprint, int moves) {
    return {{{fingerprint, {{}, {{moves, Milliseconds(1)}}}}}, {}};
}

std::shared_ptr<Draft> newestDraft(const UserFolder& user) {
    const std::vector<std::filesystem::path> drafts = Draft::list(user.scratch / "drafts");
    return drafts.empty() ? nullptr : Draft::takeOver(drafts.front(), user.warn);
}

RunLog logOf(int acts) {
    return {std::vector<PlayerAction>(static_cast<std::size_t>(acts),
                                      PlayerAction{Direction::right, Milliseconds(5)}),
            Milliseconds(acts)};
}

void finishWriting(Profile& profile) {
    while (profile.runs().poll()) std::this_thread::yield();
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

    const RunLog expected{{{Direction::right, Milliseconds(0)},
                           {Direction::down, Milliseconds(250)},
                           {{}, Milliseconds(900), true}},
                          Milliseconds(1200)};
    for (int reading = 0; reading < 2; ++reading) { // the second reads what the first wrote
        Profile profile = user.open();
        CHECK(profile.settings() ==
              Settings{"light", 120, true, 30, {{"hint", "J"}}, {"/a.txt", "/\xFF"}, {"greedy"}});
        CHECK(profile.records() ==
              Records{{{"ab", {BestRun{1, expected}, {{1, Milliseconds(1200)}}, 2, true}}},
                      {*dateFrom("2026-03-09")},
                      {{"maze 2026-03-09", {}}}});
        CHECK(profile.runs().latest()->log == expected);
        CHECK(profile.runs().latest()->source.importChoices.header == HeaderOrder::rowsColumns);
        profile.changeSettings([](Settings&) {});
        profile.addRecords({});
    }
    CHECK(writeLevel(*newestDraft(user)->recovered().level) == smallFile);
    CHECK(user.warnings.empty());
}

TEST_CASE("version 2 of progress, runs and drafts opens whole") {
    UserFolder user;
    const std::string level = R"("3 2\n0 0\n2 0\nL.|\nL__\n\ntitle: T\n")";
    user.scratch.write(
        "progress.json",
        R"({"version":2,"dailies":[],"levels":{"ab":{"finishes":[[4,900],[6,500]]}},)"
        R"("results":{"puzzle 2026-03-09":{"moves":22,"clock":800,"stars":1,"hinted":true}}})");
    user.scratch.write(
        "runs/cd.jsonl",
        R"({"version":2,"title":"T","source":"chapter","file":"/w/x/a.txt","folder":"/w","repeat":1,"key":"","fingerprint":"cd","level":)" +
            level +
            "}\n"
            R"({"acts":"R","times":[0],"clock":0,"hinted":false})"
            "\n"
            R"({"acts":"WB","times":[30,70],"clock":90,"hinted":true})"
            "\n"
            R"({"acts":"D","tim)");
    user.scratch.write("runs/cd.hinted", "");
    user.scratch.write("drafts/untitled-1.json",
                       R"({"version":2,"file":"/a.txt","cameFrom":"0123","maze":)" + level + "}");

    Profile profile = user.open();
    CHECK(profile.records().levels.at("ab").finishes ==
          std::vector<Finish>{{4, Milliseconds(900)}, {6, Milliseconds(500)}});
    CHECK(profile.records().results.at("puzzle 2026-03-09") == DailyResult{{22, Milliseconds(800)}, 1, true});
    const SavedRun& run = *profile.runs().latest();
    CHECK(run.log == RunLog{{{Direction::right, Milliseconds(0)},
                             {waitMove, Milliseconds(30)},
                             {{}, Milliseconds(70), true}},
                            Milliseconds(90),
                            true});
    CHECK(std::tie(run.source.folder, run.source.repeat, run.copy->details.title) ==
          std::tuple("/w", 1, "T"));
    CHECK(profile.runs().helpWith("cd") == Help::moves);
    const Draft::Content draft = newestDraft(user)->recovered();
    CHECK(std::tie(draft.file, draft.cameFrom, draft.level->details.title) ==
          std::tuple("/a.txt", "0123", "T"));
    CHECK(contentHashOf("a") == "af63dc4c8601ec8c");
    CHECK(user.warnings.empty());
}

TEST_CASE("one bad value loses nothing else") {
    const std::string damaged = GENERATE(
        as<std::string>{},
        R"({"dailies":["2026-13-45","2026-03-09"],"levels":{"a":{"stars":3}},"version":1})",
        R"({"dailies":["2026-03-09",7],"levels":{"0":[],"a":{"stars":3,"best":{"moves":"x"}}},"version":1})",
        R"({"dailies":["2026-03-09"],"levels":{"a":{"stars":3},"b":{"sta)");
    UserFolder user;
    user.scratch.write("progress.json", damaged);
    user.scratch.write("settings.json",
                       R"({"version":1,"theme":"light","volume":"loud","keys":{"hint":"J","up":3}})");

    for (int reading = 0; reading < 2; ++reading) { // the second finds the files mended
        const Profile profile = user.open();
        CHECK(profile.records() ==
              Records{{{"a", {.oldStars = 3}}}, {*dateFrom("2026-03-09")}, {{"maze 2026-03-09", {}}}});
        CHECK(profile.settings() == Settings{.theme = "light", .keys = {{"hint", "J"}}});
        CHECK(has(std::exchange(user.warnings, ""), "progress.json was damaged") == (reading == 0));
    }
    CHECK(readFile(user.scratch / "progress.json.damaged") == damaged);
}

TEST_CASE("the latest fifty unfinished runs are kept") {
    UserFolder user;
    const auto levelOf = [](int seed) { return prepared(FreePlay{.seed = seed}.level()); };
    for (int seed = 0; seed < 53; ++seed) user.open().runs().keep(*levelOf(seed), logOf(seed + 1));

    Profile profile = user.open();
    CHECK(profile.runs().latest()->log == logOf(53));
    CHECK(profile.runs().find(levelOf(3)->fingerprint)->log.acts.size() == 4);
    CHECK(profile.runs().find(levelOf(2)->fingerprint) == nullptr);
}

TEST_CASE("a move is added to the end of a run's file, and two games on one level never mix their moves") {
    UserFolder user;
    const auto level = prepared(FreePlay{}.level());
    const std::filesystem::path file = user.scratch / "runs" / (level->fingerprint + ".jsonl");
    Profile first = user.open();
    Profile second = user.open();
    const auto keep = [&](Profile& profile, int acts) {
        profile.runs().keep(*level, logOf(acts));
        finishWriting(profile);
        CHECK(user.open().runs().latest()->log == logOf(acts));
        return readFile(file);
    };

    const std::string before = keep(first, 1000);
    const std::string after = keep(first, 1001);
    CHECK(after.starts_with(before));
    CHECK(after.size() < before.size() + 80);
    keep(second, 7);
    keep(first, 1002);

    user.scratch.write(file, readFile(file) + "spoilt\n");
    CHECK(user.open().runs().latest()->log == logOf(1002));
    CHECK(has(user.warnings, "was damaged"));
}

TEST_CASE("a damaged file is set aside with a message") {
    const std::string damage = GENERATE(as<std::string>{}, "", "{\"version\":1,\"lev", "[]",
                                        R"({"version":1,"levels":[3],"dailies":[]})",
                                        R"({"version":1,"levels":{"a":{"stars":9}},"dailies":[]})");
    UserFolder user;
    user.scratch.write("progress.json.damaged", "earlier");
    user.scratch.write("progress.json", damage);
    user.open().addRecords(finishOf("a", 1));
    CHECK(has(user.warnings, "progress.json was damaged"));
    CHECK(readFile(user.scratch / "progress.json.damaged") == "earlier");
    CHECK(readFile(user.scratch / "progress.json.damaged-2") == damage);
    CHECK(user.open().records() == finishOf("a", 1));
}

TEST_CASE("version 4 of progress and runs opens whole") {
    UserFolder user;
    const std::string log = R"({"acts":"HIjKMn","times":[0,0,0,0,0,0],"clock":90,"hinted":false})";
    user.scratch.write(
        "progress.json",
        R"({"version":4,"dailies":[],"levels":{"cd":{"finishes":[[6,90]],"best":{"moves":6,"log":)" + log +
            "}}}}");
    user.scratch.write(
        "runs/ef.jsonl",
        R"({"version":4,"title":"T","source":"file","file":"/a.txt","key":"","fingerprint":"ef"})"
        "\n" +
            log + "\n");
    RunLog expected{.clock = Milliseconds(90)};
    for (std::size_t side = 0; side < mostCellSides; ++side)
        expected.acts.push_back({Move::throughSide(side), {}, false, side % 3 == 2});
    for (int reading = 0; reading < 2; ++reading) {
        Profile profile = user.open();
        CHECK(profile.records().bestRun("cd")->log == expected);
        CHECK(profile.runs().latest()->log == expected);
        profile.addRecords({});
    }
    CHECK(user.warnings.empty());
}

TEST_CASE("version 3 of progress and runs opens whole") {
    UserFolder user;
    const std::string log = R"({"acts":"RdB","times":[0,0,70],"clock":90,"hinted":false})";
    user.scratch.write("progress.json",
                       R"({"version":3,"dailies":[],"levels":{"ab":{"laurel":true,"finishes":[[4,900]]},)"
                       R"("cd":{"laurel":false,"finishes":[[1,90]],"best":{"moves":1,"log":)" +
                           log + "}}}}");
    user.scratch.write(
        "runs/ef.jsonl",
        R"({"version":3,"title":"T","source":"file","file":"/a.txt","key":"","fingerprint":"ef"})"
        "\n" +
            log + "\n");
    user.scratch.write("settings.json", R"({"version":1,"flatDrawing":true,"runsByDefault":true})");
    const RunLog expected{{{Direction::right, Milliseconds(0)},
                           {Direction::down, Milliseconds(0), false, true},
                           {{}, Milliseconds(70), true}},
                          Milliseconds(90)};
    for (int reading = 0; reading < 2; ++reading) {
        Profile profile = user.open();
        CHECK(profile.records().hasLaurel("ab"));
        CHECK_FALSE(profile.records().hasLaurel("cd"));
        CHECK(profile.records().bestRun("cd")->log == expected);
        CHECK(profile.runs().latest()->log == expected);
        CHECK((profile.settings().flatDrawing && profile.settings().runsByDefault));
        profile.changeSettings([](Settings&) {});
        profile.addRecords({});
    }
    CHECK(user.warnings.empty());
}

TEST_CASE("a file from a newer version is never overwritten") {
    UserFolder user;
    const std::string newer = R"({"version":5,"levels":"elsewhere"})";
    const auto level = prepared(FreePlay{}.level());
    const std::vector<std::string> names{"progress.json", "settings.json", "run.json",
                                         "drafts/untitled-1.json", "runs/" + level->fingerprint + ".jsonl"};
    for (const std::string& name : names) user.scratch.write(name, newer);
    {
        Profile profile = user.open();
        profile.addRecords(finishOf("a", 3));
        profile.changeSettings([](Settings& settings) { settings.volume = 0; });
        profile.runs().keep(*level, logOf(3));
        finishWriting(profile);
        profile.runs().forget(level->fingerprint);
        CHECK(newestDraft(user) == nullptr);
        CHECK(profile.records() == finishOf("a", 3));
        CHECK(profile.settings().volume == 0);
    }
    CHECK(has(user.warnings, "newer Clew"));
    for (const std::string& name : names) CHECK(readFile(user.scratch / name) == newer);
}

TEST_CASE("two running games lose no records and no settings") {
    UserFolder user;
    Profile first = user.open();
    Profile second = user.open();
    const auto win = [](Profile& profile, char name) {
        for (int level = 0; level < 15; ++level)
            profile.addRecords(finishOf(name + std::to_string(level), 2));
    };
    std::thread other([&] { win(second, 'b'); });
    win(first, 'a');
    other.join();
    first.addRecords(finishOf("b0", 9));
    first.changeSettings([](Settings& settings) { settings.volume = 10; });
    second.changeSettings([](Settings& settings) { settings.theme = "light"; });

    const Profile later = user.open();
    CHECK(later.records().levels.size() == 30);
    CHECK(later.records().levels.at("b0").finishes.at(0).moves == 2);
    CHECK(later.settings() == Settings{.theme = "light", .volume = 10});
}

TEST_CASE("a kill at any point of a save leaves whole progress and a whole draft") {
    UserFolder user;
    const Maze maze = Maze::open({300, 300});
    const auto saveBoth = [&](int round) {
        user.open().addRecords(finishOf(std::to_string(round), 1));
        const std::shared_ptr<Draft> found = newestDraft(user);
        (found ? found : std::make_shared<Draft>(user.scratch / "drafts", user.warn))
            ->write({shared({maze})});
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
        for (const auto& entry : std::filesystem::recursive_directory_iterator(user.scratch.path()))
            REQUIRE(entry.path().extension() != ".tmp");
        REQUIRE(now >= std::exchange(records, now));
        REQUIRE(newestDraft(user)->recovered().level->maze == maze);
        REQUIRE(user.warnings.empty());
    }
}

} // namespace clew::test
