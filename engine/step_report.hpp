#pragma once

#include "engine/stepper.hpp"

#include <string>

// A step as the Lab and `maze --trace` tell it.
namespace clew {

/// How a step changed one container.
struct ContainerChange {
    std::vector<Place> left;
    std::vector<std::size_t> entered; ///< Positions in ContainerContents::places, in order.
};

/// How things stand after a step, or before the first.
struct StepReport {
    std::optional<Step> step;
    std::vector<ContainerContents> held;
    std::vector<ContainerChange> changes; ///< One for each of `held`.
};

StepReport reportBeforeFirstStep(const Stepper& stepper);

/// Takes a step. What entered and left is read off the real containers, before and after.
StepReport takeStep(Stepper& stepper);

/// Braiding works on no one square, and so names none.
bool namesSquare(const Step& step);
std::string captionOf(const Step& step, const Layout& layout);

/// What the two ends of a container are called: "top" and "bottom" for a stack.
std::pair<std::string_view, std::string_view> endNamesOf(ContainerContents::Kind kind);

} // namespace clew
