#pragma once

#include "game/pictures/export.hpp"

namespace clew {

std::string cssColorOf(Ink ink);
std::string_view cssNameOf(LineStyle::Cap cap);

/// The width of a text at size 1.
using TextMeasure = std::function<double(const std::string& text, bool bold)>;

/// A page as an SVG document, with no library. Its words stay words, in whatever font the viewer has.
std::string svgOf(const Page& page, const TextMeasure& measure, const Progress& progress = ignoreProgress);

} // namespace clew
