#pragma once

#include "engine/stepper.hpp"

#include <string>

// What the Lab and `maze --trace` show of one step.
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

/// Takes a step, and finds what entered and left by comparing the containers before and after it.
StepReport takeStep(Stepper& stepper);

/// False for the braiding step, which works on the whole maze and not on one square.
bool namesSquare(const Step& step);
std::string captionOf(const Step& step, const Layout& layout);

/// What the two ends of a container are called: "top" and "bottom" for a stack.
std::pair<std::string_view, std::string_view> endNamesOf(ContainerContents::Kind kind);

} // namespace clew
