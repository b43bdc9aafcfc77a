#include "game/platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace clew {
namespace {

/// The first letter that the font cannot draw, or 0.
Uint32 firstMissing(TTF_Font* font, const std::string& text) {
    const auto* bytes = reinterpret_cast<const FcChar8*>(text.c_str());
    for (int left = static_cast<int>(text.size()); left > 0;) {
        FcChar32 letter = 0;
        const int length = FcUtf8ToUcs4(bytes, &letter, left);
        if (length <= 0) break;
        if (letter > 0x7F && TTF_GlyphIsProvided32(font, letter) == 0) return letter;
        bytes += length;
        left -= length;
    }
    return 0;
}

std::string systemFontWith(Uint32 letter) {
    const Handle<FcCharSet, FcCharSetDestroy> letters(FcCharSetCreate());
    FcCharSetAddChar(letters.get(), letter);
    const Handle<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, letters.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Handle<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, wanted.get(), &result));
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    return reinterpret_cast<const char*>(file);
}

} // namespace

Fonts::Fonts(std::filesystem::path folder) : folder_(std::move(folder)) {
    requireSdl(TTF_Init() == 0, "start SDL_ttf");
}

Fonts::~Fonts() {
    opened_.clear();
    TTF_Quit();
}

TTF_Font* Fonts::open(const std::string& file, int pixels) {
    if (opened_.size() > 48) opened_.clear(); // resizing the window passes through many sizes
    auto& font = opened_[{file, pixels}];
    if (!font) {
        font.reset(TTF_OpenFont(file.c_str(), pixels));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font.get();
}

TTF_Font* Fonts::forText(const std::string& text, Font font) {
    const std::string file = folder_ / (font.bold ? "bold" : "regular");
    TTF_Font* own = open(file, font.pixels);
    requireSdl(own != nullptr, "open the font " + file);
    const Uint32 missing = firstMissing(own, text);
    if (missing == 0) return own;

    if (!systemFiles_.contains(missing)) systemFiles_[missing] = systemFontWith(missing);
    TTF_Font* system = open(systemFiles_[missing], font.pixels);
    return system != nullptr ? system : open(file, font.pixels);
}

} // namespace clew
