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
                                                            {"false-no-path", Grade::falseNoPath},
                                                            {"no-picture", Grade::noPicture},
                                                            {"crash", Grade::crash},
                                                            {"timeout", Grade::timeOut},
                                                            {"flood", Grade::flood}});

/// How a program did on one maze.
struct Verdict {
    Grade grade = Grade::pass;
    std::string reason = {}; ///< One sentence for the student, unless it passed.

    bool passed() const { return grade == Grade::pass; }
};

} // namespace clew
