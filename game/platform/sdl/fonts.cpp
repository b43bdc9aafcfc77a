#include "game/platform/sdl/fonts.hpp"

#include "engine/text/utf8.hpp"

#include <algorithm>
#include <fontconfig/fontconfig.h>
#include <iterator>

namespace clew {
namespace {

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
        const auto cached = ownFiles_.find(file);
        font.reset(cached == ownFiles_.end()
                       ? TTF_OpenFont(file.c_str(), pixels)
                       : TTF_OpenFontRW(SDL_RWFromConstMem(cached->second.data(),
                                                           static_cast<int>(cached->second.size())),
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

TTF_Font* Fonts::Stretch::configuredFont() const {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontDirection(font, isRightToLeft ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, script == Script::hebrew   ? "Hebr"
                                : script == Script::arabic ? "Arab"
                                                           : "Zzzz");
#endif
    return font;
}

int Fonts::Stretch::widthOfFirst(std::size_t bytes) const {
    int width = 0;
    TTF_SizeUTF8(configuredFont(), text.substr(0, bytes).c_str(), &width, nullptr);
    return width;
}

std::vector<Fonts::Stretch> Fonts::stretchesOf(const std::string& text, const BidiRun& run, Font font) {
    std::vector<Stretch> stretches;
    for (std::size_t at = run.begin; at < run.end; at = nextLetter(text, at)) {
        const std::string bytes = text.substr(at, nextLetter(text, at) - at);
        const char32_t letter = firstCharacter(bytes);
        const Script script = scriptOf(letter);
        const Stretch* last = stretches.empty() ? nullptr : &stretches.back();
        // Arabic letters join, and an accent sits on its letter, only within one stretch.
        const bool clings =
            last != nullptr &&
            (script == Script::inherited || (script == Script::arabic && last->script == script)) &&
            TTF_GlyphIsProvided32(last->font, letter) != 0;
        if (!clings) {
            const Stretch fresh{fontFor(letter, font), script == Script::inherited ? Script::other : script,
                                run.isRightToLeft, at};
            if (last == nullptr || last->font != fresh.font || last->script != fresh.script)
                stretches.push_back(fresh);
        }
        stretches.back().text += bytes;
    }
    if (run.isRightToLeft) std::ranges::reverse(stretches);
    return stretches;
}

std::vector<Fonts::Stretch> Fonts::stretchesOf(const std::string& text, Font font) {
    if (opened_.size() > 48) opened_.clear(); // resizing the window passes through many sizes
    std::vector<Stretch> stretches;
    for (const BidiRun& run : bidiRunsOf(text))
        std::ranges::move(stretchesOf(text, run, font), std::back_inserter(stretches));
    return stretches;
}

int Fonts::measure(const std::string& text, Font font) {
    int total = 0;
    for (const Stretch& stretch : stretchesOf(text, font)) total += stretch.width();
    return total;
}

int Fonts::widthToCursor(const std::string& text, std::size_t cursor, Font font) {
    const std::size_t letter = previousLetter(text, cursor); // the cursor stays beside the last letter
    int left = 0;
    for (const Stretch& stretch : stretchesOf(text, font)) {
        if (letter >= stretch.begin && letter < stretch.begin + stretch.text.size()) {
            const int passed = stretch.widthOfFirst(cursor - stretch.begin);
            return left + (stretch.isRightToLeft ? stretch.width() - passed : passed);
        }
        left += stretch.width();
    }
    return left;
}

PixelsHandle Fonts::render(const std::string& text, Font font) {
    const int width = measure(text, font);
    if (width == 0) return nullptr;
    PixelsHandle line(SDL_CreateRGBSurfaceWithFormat(0, width, TTF_FontHeight(ownFont(font)), 32,
                                                     SDL_PIXELFORMAT_ARGB8888));
    int left = 0;
    for (const Stretch& stretch : stretchesOf(text, font)) {
        const PixelsHandle part(
            TTF_RenderUTF8_Blended(stretch.configuredFont(), stretch.text.c_str(), {255, 255, 255, 255}));
        if (!part || !line) continue;
        SDL_Rect onBaseline{left, TTF_FontAscent(ownFont(font)) - TTF_FontAscent(stretch.font), 0, 0};
        SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part.get(), nullptr, line.get(), &onBaseline);
        left += part->w;
    }
    return line;
}

} // namespace clew
