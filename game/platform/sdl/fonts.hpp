#pragma once

#include "game/platform/sdl/bidi.hpp"
#include "game/platform/sdl/handles.hpp"
#include "game/ui/drawing/surface.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace clew {

/// Sets text in our own font, and any letters that it lacks in the font that the system suggests for them.
class Fonts {
public:
    /// `folder` holds the files "regular" and "bold".
    explicit Fonts(std::filesystem::path folder);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    int measure(const std::string& text, Font font);
    /// From the left of the text to a cursor before that byte.
    int widthToCursor(const std::string& text, std::size_t cursor, Font font);
    /// In white. Null if the text has no width.
    PixelsHandle render(const std::string& text, Font font);

private:
    /// Letters that follow one another in one font, script and direction.
    struct Stretch {
        TTF_Font* font;
        Script script;
        bool isRightToLeft;
        std::size_t begin; ///< Its first byte in the line.
        std::string text = {};

        /// Sets this stretch's script and direction on the font, which other stretches share.
        TTF_Font* configuredFont() const;
        int widthOfFirst(std::size_t bytes) const;
        int width() const { return widthOfFirst(text.size()); }
    };

    // Both give the stretches in display order, from left to right.
    std::vector<Stretch> stretchesOf(const std::string& text, Font font);
    std::vector<Stretch> stretchesOf(const std::string& text, const BidiRun& run, Font font);
    TTF_Font* ownFont(Font font);
    TTF_Font* fontFor(Uint32 letter, Font font);
    TTF_Font* open(const std::string& file, int pixels);

    std::filesystem::path folder_;
    /// In memory, since SDL_ttf reads a font again for every new text.
    std::map<std::string, std::string> ownFiles_;
    std::map<std::pair<std::string, int>, Handle<TTF_Font, TTF_CloseFont>> opened_;
    std::map<Uint32, std::string> systemFiles_; ///< By the letter that they were found for.
};

} // namespace clew
