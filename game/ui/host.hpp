#pragma once

#include "game/ui/input/input.hpp"
#include "game/ui/sound.hpp"

#include <string>

namespace clew {

/// What only a browser can do.
class Browser {
public:
    virtual ~Browser() = default;

    /// What the user picks arrives as FileDropped.
    virtual void pickFiles() = 0;
    virtual void download(const std::string& name, const std::string& bytes) = 0;
    /// SVG pages, with a form feed between.
    virtual void print(const std::string& pages) = 0;
    /// This page's address, with a check and a level's text in it.
    virtual std::string linkTo(const std::string& level, const std::string& check) = 0;
    /// Takes the link that was opened out of the address, so that a reload does not bring its level back.
    virtual void leaveLink() = 0;
    /// Whether a key is the browser's own, as Ctrl+R is. The game never hears those.
    virtual bool keeps(std::string_view key, Modifiers modifiers) const = 0;
};

/// What the game asks of the desktop, apart from drawing.
class Host {
public:
    virtual ~Host() = default;

    /// X11 takes 16 MiB in one request, and ends a program that sends more.
    static constexpr std::size_t clipboardLimit = (std::size_t{16} << 20U) - 1024;

    /// Empty if it holds no text, or more than the desktop will hand over.
    virtual std::string clipboard() = 0;
    /// `text` must be within the limit.
    virtual void setClipboard(const std::string& text) = 0;
    /// What is printed, in the user's layout, on the key at a position.
    virtual std::string keyAt(const std::string& position) = 0;
    /// What the key for shortcuts is called here.
    virtual std::string_view controlKey() const { return "Ctrl"; }

    /// A different number each time, from 0 to 999,999.
    virtual int freshSeed() = 0;
    virtual void toggleFullScreen() = 0;
    /// Returns at once. `volume` is from 0 to 1.
    virtual void play(Sound sound, double volume) = 0;
    /// Null on a desktop.
    virtual Browser* browser() { return nullptr; }
};

} // namespace clew
