#pragma once

#include "game/platform/handles.hpp"
#include "game/ui/surface.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <utility>

namespace clew {

class Fonts {
public:
    /// `folder` holds the files "regular" and "bold".
    explicit Fonts(std::filesystem::path folder);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// Our own font or, for a name in a script that it lacks, the one that the system suggests.
    TTF_Font* forText(const std::string& text, Font font);

private:
    TTF_Font* open(const std::string& file, int pixels);

    std::filesystem::path folder_;
    std::map<std::pair<std::string, int>, Handle<TTF_Font, TTF_CloseFont>> opened_;
    std::map<Uint32, std::string> systemFiles_; ///< By the letter that they were found for.
};

} // namespace clew
