#pragma once

#include "engine/text/names.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace clew {

enum class Grade : std::uint8_t {
    pass,
    wrongWalls,
    wrongEnds,
    gap,
    throughWall,
    deadEnd,
    marksWithoutPath,
    notShortest,
    falseNoPath,
    noPicture,
    crash,
    timeOut,
    flood
};

inline constexpr auto grades = std::to_array<Named<Grade>>({{"pass", Grade::pass},
                                                            {"wrong-walls", Grade::wrongWalls},
                                                            {"wrong-ends", Grade::wrongEnds},
                                                            {"gap", Grade::gap},
                                                            {"through-wall", Grade::throughWall},
                                                            {"dead-end", Grade::deadEnd},
                                                            {"marks-without-path", Grade::marksWithoutPath},
                                                            {"not-shortest", Grade::notShortest},
                                                            {"false-no-path", Grade::falseNoPath},
                                                            {"no-picture", Grade::noPicture},
                                                            {"crash", Grade::crash},
                                                            {"timeout", Grade::timeOut},
                                                            {"flood", Grade::flood}});

/// How a program did on one maze.
struct Verdict {
    Grade grade = Grade::pass;
    std::string reason = {}; ///< One sentence for the student, unless it passed.

    /// Tells apart the faults that share a grade. It is the same on any maze that shows the fault.
    std::string fault = {};
    bool pathIsRight = false; ///< Though the walls are drawn wrongly.

    bool passed() const { return grade == Grade::pass; }
    bool hasSameFaultAs(const Verdict& other) const { return grade == other.grade && fault == other.fault; }
};

} // namespace clew
