#include "game/storage/profile/run_journal.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/lines.hpp"
#include "game/storage/profile/run_json.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr int journalVersion = 4; // versions 2 and 3 are subsets of it, and are read as they are

bool isFromNewerClew(const std::string& text) {
    return isNewerThan(Json::parse(text.substr(0, text.find('\n')), nullptr, false), journalVersion);
}

std::string textOfJournal(const SavedRun& run) {
    Json heading = sourceToJson(run.source);
    heading.update({{"version", journalVersion}, {"title", run.title}, {"fingerprint", run.fingerprint}});
    if (run.copy) Salvage().attempt([&] { heading["level"] = writeLevel(*run.copy); }); // a few have no text
    return lineOf(heading) + lineOf(logToJson(run.log));
}

} // namespace

void extend(RunLog& log, const RunLog& more) {
    log.acts.insert(log.acts.end(), more.acts.begin(), more.acts.end());
    log.clock = more.clock;
    log.hinted = more.hinted;
}

std::optional<SavedRun> RunJournal::read(const std::filesystem::path& path, const Warn& warn) try {
    if (!isThere(path)) return std::nullopt;
    std::string text = readFile(path);
    if (isFromNewerClew(text)) return std::nullopt;
    text.erase(text.rfind('\n') + 1); // a kill can cut the last line short, which is no damage

    std::optional<SavedRun> run;
    Salvage salvage;
    salvage.attempt([&] {
        Lines lines(text);
        const Json heading = Json::parse(lines.next().value().text);
        run = {heading.at("title"), sourceFromJson(heading), heading.at("fingerprint"), nullptr, {}};
        salvage.attempt([&] {
            if (heading.contains("level"))
                run->copy =
                    shared(readMaze(heading.at("level").get<std::string>(), {gameSquareLimit}).level());
        });
        while (const std::optional<Line> line = lines.next())
            extend(run->log, logFromJson(Json::parse(line->text)));
    });
    if (run && run->log.acts.empty()) run.reset();

    if (salvage.foundDamage() && keepDamagedCopy(path, warn)) {
        if (run) saveAtomically(path, textOfJournal(*run));
        if (!run) remove(path);
    }
    return run;
} catch (const FileError& failure) {
    warn(fmt::format("{}: {}", path.string(), failure.what()));
    return std::nullopt;
}

void RunJournal::remove(const std::filesystem::path& path) {
    if (isThere(path) && !isFromNewerClew(readFile(path))) removeFile(path);
}

bool RunJournal::add(const RunLog& more, const Warn& warn) {
    extend(run_.log, more);
    if (std::exchange(written_, std::nullopt) == FileStamp::of(path_)) {
        appendToFile(path_, lineOf(logToJson(more)));
    } else if (isThere(path_) && isFromNewerClew(readFile(path_))) {
        warnOfNewerFile(path_, warn);
        return false;
    } else {
        saveAtomically(path_, textOfJournal(run_));
    }

    // The time says which run is the latest, and the system's own is too coarse to tell two quick ones apart.
    std::error_code error;
    std::filesystem::last_write_time(path_, std::filesystem::file_time_type::clock::now(), error);
    written_ = FileStamp::of(path_);
    return true;
}

} // namespace clew
