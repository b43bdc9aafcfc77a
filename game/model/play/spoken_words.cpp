#include "game/model/play/spoken_words.hpp"

#include "engine/text/side_words.hpp"
#include "engine/text/wording.hpp"

#include <algorithm>

namespace clew {

std::string spokenSquare(Square square) {
    return fmt::format("row {}, column {}", square.row + 1, square.column + 1);
}

std::string_view spokenMove(Move move) {
    return move ? wordOf(*move) : "wait";
}

std::string spokenPlace(const Level& level, Square square) {
    if (!level.graph || !std::holds_alternative<RoundGrid>(level.graph->shape())) return spokenSquare(square);
    return square.row == 0 ? "the chamber" : fmt::format("ring {}, cell {}", square.row, square.column + 1);
}

std::string spokenMoves(std::span<const Move> moves) {
    std::vector<std::string_view> words(moves.size());
    std::ranges::transform(moves, words.begin(), spokenMove);
    return spokenRuns(words);
}

std::string spokenRuns(std::span<const std::string_view> words) {
    std::string text;
    while (!words.empty()) {
        const auto other =
            std::ranges::find_if(words, [&](std::string_view word) { return word != words.front(); });
        const auto same = static_cast<std::size_t>(other - words.begin());
        if (!text.empty()) text += ", ";
        text += words.front();
        if (same > 1) text += fmt::format(" {}", same);
        words = words.subspan(same);
    }
    return text;
}

std::string spokenPiece(Piece piece, Switches on) {
    const PieceInfo& info = infoOf(piece);
    if (info.behaviour == Behaviour::teleports) return fmt::format("portal {}", markOf(piece));
    std::string name = lowerCase(info.name);
    // A gate's name says how it begins, which may not be how it stands.
    for (const std::string_view word : {"a ", "an ", "shut ", "open "}) {
        if (name.starts_with(word)) name.erase(0, word.size());
    }
    return !info.isLock() ? name : (info.isShut(on) ? "shut " : "open ") + name;
}

std::string spokenList(const std::vector<std::string>& items) {
    std::string words;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) words += i + 1 == items.size() ? " and " : ", ";
        words += items[i];
    }
    return words;
}

std::string asSentences(const std::vector<std::string>& parts) {
    std::string text;
    for (std::string part : parts) {
        if (part.empty()) continue;
        if (part.front() >= 'a' && part.front() <= 'z')
            part.front() = static_cast<char>(part.front() - 'a' + 'A');
        if (std::string_view(".!?").find(part.back()) == std::string_view::npos) part += '.';
        if (!text.empty()) text += ' ';
        text += part;
    }
    return text;
}

} // namespace clew
