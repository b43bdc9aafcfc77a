#pragma once

#include "engine/generators/random.hpp"
#include "engine/level/details.hpp"
#include "engine/shapes/outlines.hpp"

#include <map>
#include <set>

namespace clew {

enum class PageKind : std::uint8_t { square, hex, round, woven, shape, puzzle };

/// What a level's words should be about.
struct Subject {
    PageKind kind;
    StockShape shape = {}; ///< Of a shape.
    PieceKind pieces = {}; ///< The chief kind in a puzzle.
};

/// Gives the levels of one book their titles and their lines of story. It never gives the same one twice.
class Storyteller {
public:
    explicit Storyteller(const std::string& seed) : random_("story " + seed) {}

    void tell(const Subject& subject, Details& details);

private:
    /// `list` has a bar between its entries. None is dealt again until all have been.
    std::string_view deal(std::string_view list);

    Random random_;
    std::map<std::string_view, std::vector<std::string_view>> decks_;
    std::set<std::string> told_;
};

} // namespace clew
