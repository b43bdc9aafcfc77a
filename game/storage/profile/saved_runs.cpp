#include "game/storage/profile/saved_runs.hpp"

#include "game/storage/migrations/old_run_file.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr const char* journalEnding = ".jsonl";
constexpr const char* hintEnding = ".hinted";
constexpr const char* goalEnding = ".goal";

/// Empty files are marks, which two running games can set and clear with no lock.
void setMark(const fs::path& mark, bool isSet) {
    if (isSet && !isThere(mark)) saveAtomically(mark, "");
    if (!isSet) removeFile(mark);
}

std::string runWarning(const fs::path& folder, const FileError& failure) {
    return fmt::format("Your run was not saved in {}: {}", folder.string(), failure.what());
}

void dropOldest(const fs::path& folder) {
    const std::vector<fs::path> journals = newestFilesIn(folder, journalEnding);
    for (std::size_t i = SavedRuns::most; i < journals.size(); ++i) RunJournal::remove(journals[i]);
}

} // namespace

SavedRuns::SavedRuns(const Folders& folders, Warn warn)
    : folder_(folders.runs()), warn_(std::move(warn)), writer_(warn_) {
    migrateRunFile(folders, warn_, [this](const SavedRun& run) { return storeNow(run); });
    list();
}

void SavedRuns::list() {
    std::erase_if(slots_, [this](const auto& slot) {
        return !slot.second.run && !unwritten_.contains(slot.first) && !failed_.contains(slot.first);
    });
    for (const fs::path& journal : newestFilesIn(folder_, journalEnding)) {
        if (std::ranges::count(newestFirst_, journal.stem().string()) == 0)
            newestFirst_.push_back(journal.stem());
    }
}

void SavedRuns::reread() {
    if (folder_.empty()) return;
    const auto isWritten = [this](const std::string& fingerprint) {
        return !unwritten_.contains(fingerprint) && !failed_.contains(fingerprint) &&
               beingWritten_ != fingerprint;
    };
    std::erase_if(slots_, [&](const auto& slot) { return isWritten(slot.first); });
    std::erase_if(help_, [&](const auto& help) { return isWritten(help.first); });
    std::erase_if(newestFirst_, isWritten);
    list();
}

SavedRuns::~SavedRuns() {
    while (poll()) writer_.flush();
    retryFailedWrites();
    while (poll()) writer_.flush();
}

fs::path SavedRuns::pathOf(const std::string& fingerprint, const char* extension) const {
    return folder_.empty() ? folder_ : folder_ / (fingerprint + extension);
}

bool SavedRuns::storeNow(const SavedRun& run) {
    std::error_code error; // the write reports the cause
    fs::create_directories(folder_, error);
    try {
        RunJournal journal(pathOf(run.fingerprint, journalEnding), run);
        if (journal.add({{}, run.log.clock, run.log.hinted}, warn_)) return true;
    } catch (const FileError& failure) {
        warn_(runWarning(folder_, failure));
    }
    slots_[run.fingerprint].run = run;
    newestFirst_.push_back(run.fingerprint);
    return false;
}

const SavedRun* SavedRuns::find(const std::string& fingerprint) {
    const auto [slot, isNew] = slots_.try_emplace(fingerprint);
    if (isNew) slot->second.run = RunJournal::read(pathOf(fingerprint, journalEnding), warn_);
    return slot->second.run ? &*slot->second.run : nullptr;
}

const SavedRun* SavedRuns::latest() {
    for (const std::string& fingerprint : newestFirst_) {
        if (const SavedRun* run = find(fingerprint)) return run;
    }
    return nullptr;
}

void SavedRuns::keep(const PreparedLevel& level, const RunLog& log) {
    constexpr std::int64_t largestCopy = 100'000; // squares
    Slot& slot = slots_[level.fingerprint];
    if (!slot.journal || !slot.run || slot.run->source.file != level.source.file) {
        const bool copies = !level.source.file.empty() && level.maze().size().squares() <= largestCopy;
        slot = {
            SavedRun{level.title(), level.source, level.fingerprint, copies ? level.content : nullptr, {}}};
        slot.journal = std::make_shared<RunJournal>(pathOf(level.fingerprint, journalEnding), *slot.run);
    }

    RunLog& kept = slot.run->log;
    const auto known = std::min(std::ssize(kept.acts), std::ssize(log.acts));
    if (known == std::ssize(log.acts) && kept.clock == log.clock && kept.hinted == log.hinted) return;
    extend(kept, {{log.acts.begin() + known, log.acts.end()}, log.clock, log.hinted});

    std::erase(newestFirst_, level.fingerprint);
    newestFirst_.insert(newestFirst_.begin(), level.fingerprint);
    unwritten_.insert(level.fingerprint);
}

void SavedRuns::forget(const std::string& fingerprint) {
    slots_[fingerprint] = {};
    unwritten_.insert(fingerprint);
}

void SavedRuns::retitle(const fs::path& file, const std::string& title) {
    if (latest() == nullptr || realPath(latest()->source.file) != realPath(file)) return;
    SavedRun run = *latest();
    run.title = title;
    SavedRun heading = run;
    heading.log = {};
    unwritten_.insert(run.fingerprint);
    slots_[run.fingerprint] = {run,
                               std::make_shared<RunJournal>(pathOf(run.fingerprint, journalEnding), heading)};
}

Help SavedRuns::helpWith(const std::string& fingerprint) const {
    if (help_.contains(fingerprint)) return help_.at(fingerprint);
    if (isThere(pathOf(fingerprint, hintEnding))) return Help::moves;
    return isThere(pathOf(fingerprint, goalEnding)) ? Help::goal : Help::none;
}

void SavedRuns::setHelp(const std::string& fingerprint, Help help) {
    const auto [entry, isNew] = help_.try_emplace(fingerprint, help);
    if (std::exchange(entry->second, help) != help || isNew) unwritten_.insert(fingerprint);
}

BackgroundWriter::Write SavedRuns::writeOf(const std::string& fingerprint) {
    const SavedRun* run = find(fingerprint);
    Slot& slot = slots_[fingerprint];
    const bool isNew = slot.actsSubmitted == 0;
    RunLog more;
    if (slot.journal) {
        const std::vector<PlayerAction>& acts = run->log.acts;
        const auto submitted = static_cast<std::ptrdiff_t>(std::exchange(slot.actsSubmitted, acts.size()));
        more = {{acts.begin() + submitted, acts.end()}, run->log.clock, run->log.hinted};
    }

    return [folder = folder_, path = pathOf(fingerprint, journalEnding),
            hintMark = pathOf(fingerprint, hintEnding), goalMark = pathOf(fingerprint, goalEnding),
            help = helpWith(fingerprint), journal = slot.journal, isForgotten = run == nullptr, isNew,
            more = std::move(more)](const Warn& warn) {
        std::error_code error; // the write reports the cause
        fs::create_directories(folder, error);
        try {
            if (isForgotten) RunJournal::remove(path);
            if (journal && journal->add(more, warn) && isNew) dropOldest(folder);
            setMark(hintMark, help == Help::moves);
            setMark(goalMark, help == Help::goal);
        } catch (const FileError& failure) {
            throw FileError(runWarning(folder, failure));
        }
    };
}

bool SavedRuns::poll() {
    // Moves pile up while a write is under way, and then go together, so a slow disk never falls behind.
    if (writer_.poll()) return true;
    if (const auto written = std::exchange(beingWritten_, std::nullopt)) {
        failed_.erase(*written);
        if (writer_.failed()) failed_.insert(*written);
    }
    if (folder_.empty()) unwritten_.clear();
    if (unwritten_.empty()) return false;
    beingWritten_ = unwritten_.extract(unwritten_.begin()).value();
    writer_.submit(writeOf(*beingWritten_));
    return true;
}

} // namespace clew
