#pragma once

#include "game/pictures/sheet.hpp"

namespace clew {

std::string cssColorOf(Ink ink);
std::string_view cssNameOf(LineStyle::Cap cap);

/// The width of a text at size 1.
using TextMeasure = std::function<double(const std::string& text, bool bold)>;

/// A page as an SVG document. Its text stays text, in Inter or else the viewer's own sans-serif font.
std::string svgOf(const Page& page, const TextMeasure& measure, const Progress& progress = ignoreProgress);

} // namespace clew
