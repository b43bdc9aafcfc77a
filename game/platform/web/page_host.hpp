#pragma once

#include "game/platform/web/keys.hpp"
#include "game/platform/web/page.hpp"
#include "game/ui/host.hpp"

namespace clew {

/// The Host for the page: the clipboard, keys, sound and files of the browser.
class PageHost final : public Host, public Browser {
public:
    /// A page may read the clipboard only as the user pastes, so this is what was pasted last.
    std::string pasted;

    std::string clipboard() override { return pasted; }
    void setClipboard(const std::string& text) override { files_.call<void>("copy", text); }
    std::string keyAt(const std::string& position) override;
    std::string_view controlKey() const override { return isApple_ ? "Cmd" : "Ctrl"; }
    int freshSeed() override;
    void toggleFullScreen() override {} // the browser handles F11 itself
    void play(Sound sound, double volume) override;
    Browser* browser() override { return this; }

    void pickFiles() override { files_.call<void>("pick"); }
    void download(const std::string& name, const std::string& bytes) override {
        files_.call<void>("download", name, viewOf(bytes));
    }
    void print(const std::string& pages) override { files_.call<void>("print", pages); }
    std::string linkTo(const std::string& level, const std::string& check) override {
        return scriptObject("address").call<std::string>("linkTo", viewOf(level), check);
    }
    void leaveLink() override { scriptObject("address").call<void>("leaveLink"); }
    bool keeps(std::string_view key, Modifiers modifiers) const override {
        return isBrowserShortcut(key, modifiers);
    }

private:
    emscripten::val files_ = scriptObject("files");
    bool isApple_ = scriptObject("input")["isApple"].as<bool>();
};

} // namespace clew
