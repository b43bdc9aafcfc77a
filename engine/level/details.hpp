#pragma once

#include "engine/level/pieces.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace clew {

struct RivalChoice {
    static constexpr double fastest = 1e9;

    const SolverKind* solver;
    std::optional<double> pace = {}; ///< Steps a second. With none, the game works out a fair one.

    bool operator==(const RivalChoice&) const = default;
};

struct Challenge {
    static constexpr int largestTarget = 1'000'000'000;

    bool fog = false;
    std::optional<RivalChoice> rival;
    std::optional<int> target; ///< The moves for three stars, where par would be too much to ask.

    bool operator==(const Challenge&) const = default;
};

/// A line of advice, shown once when its moment comes.
struct Tip {
    enum class When : std::uint8_t { start, corridor, junction, deadEnd, lost };

    When when;
    std::string text;

    bool operator==(const Tip&) const = default;
};

inline constexpr auto tipMoments = std::to_array<Named<Tip::When>>({{"start", Tip::When::start},
                                                                    {"corridor", Tip::When::corridor},
                                                                    {"junction", Tip::When::junction},
                                                                    {"dead-end", Tip::When::deadEnd},
                                                                    {"lost", Tip::When::lost}});

/// All that a level has beyond its maze. A plain maze has these defaults.
struct Details {
    static constexpr std::size_t longestText = 4096; // bytes
    static constexpr int longestThread = 40;

    std::string title;
    std::string idea;
    std::string author;
    std::string scene;
    Challenge challenge;
    std::vector<Tip> tips;
    Pieces pieces;
    int threadLinks = 0; ///< The length of the thread, or 0 for none.

    bool operator==(const Details&) const = default;
};

/// In the order of pieceKinds().
std::vector<PieceKind> kindsIn(const Details& details);

/// Whether it has a thread, or any piece but a landmark.
bool isPuzzle(const Details& details);

/// The pegs go with the thread.
void removeKind(Details& details, PieceKind kind);

} // namespace clew
