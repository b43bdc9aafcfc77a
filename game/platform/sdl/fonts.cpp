#include "game/platform/sdl/fonts.hpp"

#include "engine/text/utf8.hpp"

#include <fontconfig/fontconfig.h>

namespace clew {
namespace {

/// Hebrew and Arabic run from right to left, which SDL_ttf does only when it is told.
void setScript([[maybe_unused]] TTF_Font* font, [[maybe_unused]] Uint32 letter) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    const bool hebrew = letter >= 0x590 && letter < 0x600;
    const bool arabic = letter >= 0x600 && letter < 0x700;
    TTF_SetFontDirection(font, hebrew || arabic ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, hebrew ? "Hebr" : arabic ? "Arab" : "Zzzz");
#endif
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
    for (const std::string file : {folder_ / "regular", folder_ / "bold"}) {
        std::size_t size = 0;
        const Handle<void, SDL_free> bytes(SDL_LoadFile(file.c_str(), &size));
        if (bytes) ownFiles_[file].assign(static_cast<const char*>(bytes.get()), size);
    }
}

Fonts::~Fonts() {
    opened_.clear();
    TTF_Quit();
}

TTF_Font* Fonts::open(const std::string& file, int pixels) {
    auto& font = opened_[{file, pixels}];
    if (!font) {
        const auto kept = ownFiles_.find(file);
        font.reset(kept == ownFiles_.end()
                       ? TTF_OpenFont(file.c_str(), pixels)
                       : TTF_OpenFontRW(
                             SDL_RWFromConstMem(kept->second.data(), static_cast<int>(kept->second.size())),
                             1, pixels));
        if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font.get();
}

TTF_Font* Fonts::ownFont(Font font) {
    const std::string file = folder_ / (font.bold ? "bold" : "regular");
    TTF_Font* own = open(file, font.pixels);
    requireSdl(own != nullptr, "open the font " + file);
    return own;
}

TTF_Font* Fonts::fontFor(Uint32 letter, Font font) {
    TTF_Font* own = ownFont(font);
    if (TTF_GlyphIsProvided32(own, letter) != 0) return own;
    if (!systemFiles_.contains(letter)) systemFiles_[letter] = systemFontWith(letter);
    TTF_Font* system = open(systemFiles_[letter], font.pixels);
    return system != nullptr ? system : own;
}

std::vector<Fonts::Stretch> Fonts::stretchesOf(const std::string& text, Font font) {
    if (opened_.size() > 48) opened_.clear(); // resizing the window passes through many sizes
    std::vector<Stretch> stretches;
    for (std::size_t at = 0; at < text.size(); at = nextLetter(text, at)) {
        const std::string bytes = text.substr(at, nextLetter(text, at) - at);
        const char32_t letter = firstCharacter(bytes);
        // A space stays with the word before it, so that a phrase from right to left is one stretch.
        const bool goesOn =
            letter == ' ' && !stretches.empty() && TTF_GlyphIsProvided32(stretches.back().font, letter) != 0;
        TTF_Font* wanted = goesOn ? stretches.back().font : fontFor(letter, font);
        if (stretches.empty() || stretches.back().font != wanted) stretches.push_back({wanted, {}, letter});
        stretches.back().text += bytes;
    }
    return stretches;
}

int Fonts::measure(const std::string& text, Font font) {
    int total = 0;
    for (const Stretch& stretch : stretchesOf(text, font)) {
        int width = 0;
        setScript(stretch.font, stretch.firstLetter);
        TTF_SizeUTF8(stretch.font, stretch.text.c_str(), &width, nullptr);
        total += width;
    }
    return total;
}

PixelsHandle Fonts::render(const std::string& text, Font font) {
    const int width = measure(text, font);
    if (width == 0) return nullptr;
    PixelsHandle line(SDL_CreateRGBSurfaceWithFormat(0, width, TTF_FontHeight(ownFont(font)), 32,
                                                     SDL_PIXELFORMAT_ARGB8888));
    int left = 0;
    for (const Stretch& stretch : stretchesOf(text, font)) {
        setScript(stretch.font, stretch.firstLetter);
        const PixelsHandle part(
            TTF_RenderUTF8_Blended(stretch.font, stretch.text.c_str(), {255, 255, 255, 255}));
        if (!part || !line) continue;
        SDL_Rect onBaseline{left, TTF_FontAscent(ownFont(font)) - TTF_FontAscent(stretch.font), 0, 0};
        SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part.get(), nullptr, line.get(), &onBaseline);
        left += part->w;
    }
    return line;
}

} // namespace clew
