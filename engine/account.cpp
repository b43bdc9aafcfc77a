#include "engine/account.hpp"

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
Turnover turnoverOfStack(Places before, Places after) {
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    if (after.size() + 1 == before.size() && std::ranges::equal(before.first(after.size()), after))
        return {{before.back()}, {}};
    return {{before.begin(), before.end()}, positionsFrom(0, after.size())};
}

/// A step takes the front, and the rest keep their order.
Turnover turnoverOfQueue(Places before, Places after) {
    const std::size_t kept = before.size() - 1;
    return {{before.front()}, positionsFrom(kept, after.size() - kept)};
}

/// With no order to go by, the two are compared as heaps of squares.
Turnover turnoverOfHeap(Places before, Places after) {
    std::vector<Place> old(before.begin(), before.end());
    std::vector<Place> now(after.begin(), after.end());
    std::ranges::sort(old);
    std::ranges::sort(now);
    Turnover turnover;
    std::vector<Place> added;
    std::ranges::set_difference(old, now, std::back_inserter(turnover.left));
    std::ranges::set_difference(now, old, std::back_inserter(added));
    for (std::size_t i = 0; i < after.size(); ++i) {
        const auto found = std::ranges::find(added, after[i]);
        if (found == added.end()) continue;
        added.erase(found);
        turnover.entered.push_back(i);
    }
    return turnover;
}

/// `before` is not empty.
Turnover turnoverOf(Places before, const Held& after) {
    switch (after.kind) {
    case Held::Kind::path:
    case Held::Kind::stack: return turnoverOfStack(before, after.places);
    case Held::Kind::chambers:
        return {{before.front()}, positionsFrom(0, after.places.size() + 1 - before.size())};
    case Held::Kind::queue: return turnoverOfQueue(before, after.places);
    case Held::Kind::ranked:
    case Held::Kind::bag: break;
    }
    return turnoverOfHeap(before, after.places);
}

} // namespace

Account openingAccount(const Stepper& stepper) {
    Account account{.held = stepper.held()};
    account.turnovers.resize(account.held.size());
    return account;
}

Account takeStep(Stepper& stepper) {
    const std::vector<Held> before = stepper.held();
    Account account{.step = stepper.step(), .held = stepper.held()};
    for (std::size_t i = 0; i < account.held.size(); ++i) {
        const std::vector<Place>& old = before.at(i).places;
        account.turnovers.push_back(old.empty()
                                        ? Turnover{{}, positionsFrom(0, account.held[i].places.size())}
                                        : turnoverOf(old, account.held[i]));
    }
    return account;
}

bool namesSquare(const Step& step) {
    return step.deed.caption.find("{}") != std::string_view::npos;
}

std::string captionOf(const Step& step, const Layout& layout) {
    return replaced(step.deed.caption, "{}", squareText(layout.squareOf(step.place)));
}

std::pair<std::string_view, std::string_view> endNamesOf(Held::Kind kind) {
    switch (kind) {
    case Held::Kind::path:
    case Held::Kind::chambers:
    case Held::Kind::stack: return {"top", "bottom"};
    case Held::Kind::queue: return {"front", "back"};
    case Held::Kind::ranked: return {"best", "worst"};
    case Held::Kind::bag: break;
    }
    return {"any of", ""};
}

} // namespace clew
