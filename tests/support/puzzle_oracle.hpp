#pragma once

// The rules of the pieces, read afresh from the manual and as plainly as can be. It shares no code with the
// engine's.

#include "engine/generators/random.hpp"
#include "engine/level/level.hpp"

#include <deque>
#include <map>
#include <set>
#include <string>

namespace clew::test {

struct Standing {
    Square player;
    std::optional<Square> minotaur;
    std::set<char> keys;
    int pulls = 0;                   ///< Of any lever, odd or even.
    std::vector<Square> thread = {}; ///< From its anchor to the ball, if the level has one.

    auto operator<=>(const Standing&) const = default;
};

struct Played {
    char ending; ///< 'x' no move, '.' goes on, 'c' caught, 'w' won.
    Standing after;
};

class Referee {
public:
    /// The marks in `without` are taken away, and with a T among them, the thread.
    explicit Referee(const Level& level, std::string_view without = "")
        : maze_(level.maze), links_(without.find('T') == std::string_view::npos
                                        ? static_cast<std::size_t>(level.details.threadLinks)
                                        : 0) {
        for (const auto& [square, piece] : level.details.pieces) {
            if (without.find(static_cast<char>(piece)) == std::string_view::npos)
                marks_[square] = static_cast<char>(piece);
        }
    }

    /// The same rules, but for a Minotaur who walks over the thread.
    Referee withoutFence() const {
        Referee referee = *this;
        referee.threadStopsMinotaur_ = false;
        return referee;
    }

    Standing first() const {
        Standing standing{maze_.start(), {}, {}};
        if (links_ > 0) standing.thread = {maze_.start()};
        for (const auto& [square, mark] : marks_) {
            if (mark == 'M') standing.minotaur = square;
        }
        return standing;
    }

    /// `letter` is one of URDLW.
    Played play(Standing now, char letter) const {
        if (letter == 'W' && !now.minotaur) return {'x', now};
        if (letter != 'W') {
            const Direction way = directions.at(std::string_view("URDL").find(letter));
            if (!stepEnd(now, way)) return {'x', now};
            while (true) {
                now.player = stepEnd(now, way).value();
                if (isWindingIn(now, now.player)) {
                    now.thread.pop_back();
                } else if (links_ > 0) {
                    now.thread.push_back(now.player);
                }
                if (now.player == now.minotaur) return {'c', now};
                if (markAt(now.player) != '~' || !stepEnd(now, way)) break;
            }
            if (now.player == maze_.finish()) return {'w', now};
            act(now);
        }
        for (int step = 0; step < 2 && now.minotaur; ++step) chase(now);
        return {now.player == now.minotaur ? 'c' : '.', now};
    }

    bool wins(std::string_view letters) const {
        Played played{'.', first()};
        for (const char letter : letters) {
            if (played.ending != '.') return false;
            played = play(played.after, letter);
        }
        return played.ending == 'w';
    }

    std::optional<int> par() const { return fewestFrom(first()); }

    std::optional<int> fewestFrom(const Standing& from) const {
        std::map<Standing, int> moves{{from, 0}};
        for (std::deque<Standing> waiting{from}; !waiting.empty(); waiting.pop_front()) {
            for (const char letter : std::string_view("URDLW")) {
                const Played played = play(waiting.front(), letter);
                const int count = moves[waiting.front()] + 1;
                if (played.ending == 'w') return count;
                if (played.ending == '.' && moves.emplace(played.after, count).second)
                    waiting.push_back(played.after);
            }
        }
        return std::nullopt;
    }

    /// The share of 2,000 aimless tries that win within twice par.
    double luck(Random& random) const {
        constexpr int tries = 2000;
        const int turns = 2 * par().value();
        int wins = 0;
        for (int attempt = 0; attempt < tries; ++attempt) wins += winsAimlessly(turns, random) ? 1 : 0;
        return static_cast<double>(wins) / tries;
    }

private:
    char markAt(Square square) const { return marks_.contains(square) ? marks_.at(square) : '.'; }

    bool isOpen(const Standing& now, Square from, Direction way) const {
        if (!maze_.isOpen(from, way)) return false;
        const char mark = markAt(next(from, way));
        if (mark >= 'A' && mark <= 'D') return now.keys.contains(static_cast<char>(mark - 'A' + 'a'));
        return mark != (now.pulls == 0 ? '=' : '-');
    }

    static bool hasThread(const Standing& now, Square square) {
        return std::ranges::count(now.thread, square) > 0;
    }
    static bool isWindingIn(const Standing& now, Square to) {
        return now.thread.size() > 1 && now.thread.end()[-2] == to;
    }

    std::optional<Square> stepEnd(const Standing& now, Direction way) const {
        const char against = std::string_view("v<^>").at(indexOf(way));
        Square to = now.player;
        do {
            if (!isOpen(now, to, way) || markAt(to) == against || markAt(next(to, way)) == against)
                return std::nullopt;
            to = next(to, way);
        } while (markAt(to) == '+');
        if (links_ == 0 || isWindingIn(now, to)) return to;
        if (hasThread(now, to) || now.thread.size() > links_) return std::nullopt;
        for (const auto& [square, mark] : marks_) {
            if (to == maze_.finish() && mark == 'o' && !hasThread(now, square)) return std::nullopt;
        }
        return to;
    }

    void act(Standing& now) const {
        const Square arrival = now.player;
        const char mark = markAt(arrival);
        if (mark >= 'a' && mark <= 'd') now.keys.insert(mark);
        if (mark == '/') now.pulls = 1 - now.pulls;
        if (mark < '1' || mark > '4') return;
        for (const auto& [square, other] : marks_) {
            if (other == mark && square != arrival) now.player = square;
        }
        if (links_ > 0) now.thread = {now.player};
    }

    void chase(Standing& now) const {
        for (const Direction way : {Direction::left, Direction::right, Direction::up, Direction::down}) {
            const Square there = next(*now.minotaur, way);
            if (gridDistance(there, now.player) < gridDistance(*now.minotaur, now.player) &&
                isOpen(now, *now.minotaur, way) && markAt(there) != '+' &&
                (there == now.player || !threadStopsMinotaur_ || !hasThread(now, there))) {
                now.minotaur = there;
                return;
            }
        }
    }

    bool winsAimlessly(int turns, Random& random) const {
        Standing now = first();
        std::optional<Square> before;
        for (; turns > 0; --turns) {
            std::vector<Standing> onward;
            std::vector<Standing> back;
            for (const char letter : std::string_view("URDLW")) {
                Played played = play(now, letter);
                if (played.ending == 'w') return true;
                if (played.ending == '.' && played.after != now)
                    (played.after.player == before ? back : onward).push_back(std::move(played.after));
            }
            const std::vector<Standing>& choices = onward.empty() ? back : onward;
            if (choices.empty()) return false;
            before = now.player;
            now = choices[random.below(choices.size())];
        }
        return false;
    }

    const Maze& maze_;
    std::size_t links_;
    std::map<Square, char> marks_;
    bool threadStopsMinotaur_ = true;
};

inline const std::map<std::string_view, std::string_view> marksOfKinds{
    {"minotaur", "M"},   {"keys", "abcdABCD"}, {"gates", "/=-"}, {"ice", "~"},    {"arrows", "^>v<"},
    {"portals", "1234"}, {"thread", "To"},     {"pegs", "o"},    {"bridges", "+"}};

inline bool matters(const Level& level, PieceKind kind) {
    return Referee(level, marksOfKinds.at(nameOf(pieceKinds(), kind))).par() != Referee(level).par();
}

} // namespace clew::test
