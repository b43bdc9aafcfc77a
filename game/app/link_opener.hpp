#pragma once

#include "game/shell/context.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/ui/screen_stack.hpp"

namespace clew {

/// Plays the level in a link, and keeps the link in the browser's address only while that level is on show.
class LinkOpener {
public:
    LinkOpener(ScreenStack& stack, Context& context) : stack_(stack), context_(context) {}

    void open(const Link& link);
    /// Has the browser drop the link from its address once the user has gone on to something else.
    void updateAddress();

private:
    ScreenStack& stack_;
    Context& context_;
    /// None if the address has no link. Empty if its link is broken, or to a pack.
    std::optional<std::filesystem::path> linkedFile_;
};

} // namespace clew
