#pragma once

#include "engine/formats/reading.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clew {

struct RivalChoice {
    const SolverKind* solver;
    double pace = 0; ///< Steps a second. At 0, prepared() works out a fair one.
};

struct PlayRules {
    bool fog = false;
    std::vector<Square> landmarks;
    std::optional<RivalChoice> rival;
    std::optional<int> target; ///< The moves for three stars, where par would be too much to ask.
};

/// Where a level came from, which is all that is needed to find it again.
struct Source {
    enum class Kind : std::uint8_t { unsaved, file, chapter, daily, code };

    Kind kind = Kind::unsaved;
    std::filesystem::path file;        ///< Of a file, or a chapter's level.
    std::optional<HeaderOrder> header; ///< The user's answer, if the file could be read two ways.
    std::string key;                   ///< The date, or the code.
};

/// A maze with all that makes it a game.
struct LoadedLevel {
    std::shared_ptr<const Maze> maze;
    std::string title;
    std::string subtitle;
    std::string idea;
    PlayRules rules;
    std::vector<Tip> tips;
    Source source;

    // Filled in by prepared().
    std::optional<Route> shortest;
    int target = 0;
    double rivalSeconds = 0; ///< Until the rival arrives, or stops trying.
    std::string fingerprint;
};

/// Works out what the level leaves open: its par, its target, its rival's pace and its fingerprint.
LoadedLevel prepared(LoadedLevel level, const Progress& progress = ignoreProgress);

/// Names a maze and its rules by their content, so that a record cannot outlive an edit. Stored records
/// depend on it, so it must never change.
std::string fingerprintOf(const Maze& maze, const PlayRules& rules);

} // namespace clew
