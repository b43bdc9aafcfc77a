#include "engine/step_report.hpp"

#include "engine/text/wording.hpp"

#include <numeric>

namespace clew {
namespace {

using Places = std::span<const Place>;

std::vector<std::size_t> positionsFrom(std::size_t first, std::size_t count) {
    std::vector<std::size_t> positions(count);
    std::iota(positions.begin(), positions.end(), first);
    return positions;
}

/// All that lies above the bottom that they share has changed. Only Wilson's walk shrinks from the bottom.
ContainerChange changeOfStack(Places before, Places after) {
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    if (after.size() + 1 == before.size() && std::ranges::equal(before.first(after.size()), after))
        return {{before.back()}, {}};
    return {{before.begin(), before.end()}, positionsFrom(0, after.size())};
}

/// Only the front can leave, and the rest keep their order.
ContainerChange changeOfQueue(Places before, Places after, bool keepsFront) {
    const Places left = before.first(keepsFront ? 0 : 1);
    const std::size_t kept = before.size() - left.size();
    return {{left.begin(), left.end()}, positionsFrom(kept, after.size() - kept)};
}

/// With no order to go by, the two are compared as heaps of squares.
ContainerChange changeOfHeap(Places before, Places after) {
    std::vector<Place> old(before.begin(), before.end());
    std::vector<Place> now(after.begin(), after.end());
    std::ranges::sort(old);
    std::ranges::sort(now);
    ContainerChange change;
    std::vector<Place> added;
    std::ranges::set_difference(old, now, std::back_inserter(change.left));
    std::ranges::set_difference(now, old, std::back_inserter(added));
    for (std::size_t i = 0; i < after.size(); ++i) {
        const auto found = std::ranges::find(added, after[i]);
        if (found == added.end()) continue;
        added.erase(found);
        change.entered.push_back(i);
    }
    return change;
}

/// `before` is not empty.
ContainerChange changeOf(Places before, const ContainerContents& after, const Step& step) {
    switch (after.kind) {
    case ContainerContents::Kind::path:
    case ContainerContents::Kind::stack: return changeOfStack(before, after.places);
    case ContainerContents::Kind::chambers:
        return {{before.front()}, positionsFrom(0, after.places.size() + 1 - before.size())};
    case ContainerContents::Kind::queue: return changeOfQueue(before, after.places, step.keepsFront);
    case ContainerContents::Kind::ranked:
    case ContainerContents::Kind::bag: break;
    }
    return changeOfHeap(before, after.places);
}

} // namespace

StepReport reportBeforeFirstStep(const Stepper& stepper) {
    StepReport report{.held = stepper.held()};
    report.changes.resize(report.held.size());
    return report;
}

StepReport takeStep(Stepper& stepper) {
    const std::vector<ContainerContents> before = stepper.held();
    StepReport report{.step = stepper.step(), .held = stepper.held()};
    for (std::size_t i = 0; i < report.held.size(); ++i) {
        const std::vector<Place>& old = before.at(i).places;
        report.changes.push_back(old.empty()
                                     ? ContainerChange{{}, positionsFrom(0, report.held[i].places.size())}
                                     : changeOf(old, report.held[i], *report.step));
    }
    return report;
}

bool namesSquare(const Step& step) {
    return step.label.caption.find("{}") != std::string_view::npos;
}

std::string captionOf(const Step& step, const Layout& layout) {
    return replaced(step.label.caption, "{}", squareText(layout.squareOf(step.place)));
}

std::pair<std::string_view, std::string_view> endNamesOf(ContainerContents::Kind kind) {
    switch (kind) {
    case ContainerContents::Kind::path:
    case ContainerContents::Kind::chambers:
    case ContainerContents::Kind::stack: return {"top", "bottom"};
    case ContainerContents::Kind::queue: return {"front", "back"};
    case ContainerContents::Kind::ranked: return {"best", "worst"};
    case ContainerContents::Kind::bag: break;
    }
    return {"any of", ""};
}

} // namespace clew
