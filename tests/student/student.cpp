// A student's answer to the assignment, for `maze grade` to grade. It shares no code with Clew.
//
//     student DIALECT FILE [HABIT...]
//
// FILE may be "ask". Each habit is a quirk of a right answer, or a mistake.

#include <algorithm>
#include <array>
#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

using Spot = std::pair<int, int>; // column, row
using Spots = std::set<Spot>;

class Student {
public:
    Student(const std::string& dialect, const std::string& file, std::set<std::string> habits)
        : isSeven_(dialect.starts_with("seven")), habits_(std::move(habits)) {
        std::ifstream in(file);
        for (Spot* pair : {&size_, &start_, &finish_}) {
            in >> pair->first >> pair->second;
            if (dialect.ends_with("-rows")) std::swap(pair->first, pair->second);
        }
        if (has("swaps-ends")) std::swap(start_, finish_);
        noWalls_ = dialect == "dash" ? '-' : isSeven_ ? '*' : '.';
        for (std::string row; in >> row;) rows_.push_back(row);
    }

    int run() {
        if (has("twice")) print({});
        std::vector<Spot> path{start_};
        Spots visited{start_};
        bool backedUp = false;
        if (has("queue"))
            path = searchWithQueue();
        else
            log("push", start_);
        while (!path.empty() && path.back() != finish_) backedUp = !advance(path, visited) || backedUp;

        if (has("pops-on")) logPops(path.size() + 1);
        if (backedUp && has("throws")) return complain("Exception: the stack is empty", 1);

        while (backedUp && has("floods")) std::cout << "backing up\n";
        if (backedUp && has("gives-up")) path.clear();
        if (path.empty() && has("panics")) return complain("entered unreachable code", 101);
        if (path.empty() && has("words")) return complain("This maze is unsolvable.", 3);

        Spots marks(path.begin(), path.end());
        if (has("skips") && path.size() > 3) marks.erase(path[path.size() / 2]);
        if (has(path.empty() ? "leaves-marks" : "marks-visits")) marks = visited;
        if (!has("silent")) print(marks, path.empty() && has("cuts-short"));
        if (path.empty() && has("both")) std::cout << "Sorry, there's no solution!\n";
        if (has("chatty")) std::cout << "+------+\n| Done |\n+------+\n\x1B[32mBye\x1B[0m";
        return 0;
    }

private:
    bool has(const std::string& habit) const { return habits_.contains(habit); }

    static int complain(const char* words, int status) {
        std::cerr << words << '\n';
        return status;
    }

    void log(const char* verb, Spot spot) const {
        if (has("row-first")) std::swap(spot.first, spot.second);
        if (has("logs"))
            std::cout << verb << " (" << spot.first << ", " << spot.second << ')'
                      << std::endl; // NOLINT(*-avoid-endl): a crash must not lose it
    }

    static void logPops(std::size_t count) {
        for (; count > 0; --count) std::cout << "pop\n";
    }

    static std::array<Spot, 4> around(Spot spot) {
        const auto [column, row] = spot;
        return {{{column + 1, row}, {column, row + 1}, {column - 1, row}, {column, row - 1}}};
    }

    std::vector<Spot> searchWithQueue() const {
        std::map<Spot, Spot> parents{{start_, start_}};
        log("enqueue", start_);
        for (std::deque<Spot> queue{start_}; !queue.empty() && queue.front() != finish_; queue.pop_front()) {
            log("dequeue", has("names-back") ? queue.back() : queue.front());
            for (const Spot& next : around(queue.front())) {
                if (isWall(queue.front(), next) || !parents.emplace(next, queue.front()).second) continue;
                queue.push_back(next);
                log("enqueue", next);
            }
        }
        std::vector<Spot> path(parents.count(finish_), finish_);
        while (!path.empty() && path.front() != start_) path.insert(path.begin(), parents.at(path.front()));
        return path;
    }

    bool isInside(Spot spot) const {
        return spot.first >= 0 && spot.second >= 0 && spot.first < size_.first && spot.second < size_.second;
    }

    /// A character that it does not know is read as both walls, with no error.
    bool isWall(Spot one, Spot other) const {
        if (!isInside(one) || !isInside(other)) return true;
        const bool sideBySide = one.second == other.second;
        const Spot owner = sideBySide != isSeven_ ? std::max(one, other) : std::min(one, other);
        const auto row = static_cast<std::size_t>(owner.second);
        const auto column = static_cast<std::size_t>(owner.first);
        const char letter = row < rows_.size() && column < rows_[row].size() ? rows_[row][column] : '?';
        if (letter == '_' && has("misreads")) return false;
        return letter != noWalls_ && letter != (sideBySide ? '_' : '|');
    }

    /// False if it had to back up.
    bool advance(std::vector<Spot>& path, Spots& visited) const {
        for (const Spot& next : around(path.back())) {
            if (has("peeks-outside") && !isInside(next)) log("push", next);
            const bool tunnels = has("tunnels") && next == finish_ && path.size() > 1;
            if ((isWall(path.back(), next) && !tunnels) || !visited.insert(next).second) continue;
            path.push_back(next);
            log("push", next);
            return true;
        }
        log("pop", path.back());
        path.pop_back();
        return false;
    }

    std::string floorOf(Spot spot, const Spots& marks) const {
        if (spot == start_ && spot == finish_ && has("both")) return "SF";
        if (spot == start_) return "S";
        if (spot == finish_) return "F";
        return marks.contains(spot) ? "*" : " ";
    }

    void printPosts(int row, std::size_t width) const {
        for (int column = 0; column < size_.first; ++column)
            std::cout << '+' << std::string(width, isWall({column, row - 1}, {column, row}) ? '-' : ' ');
        std::cout << (row == size_.second && has("long-bottom") ? "+---+\n" : "+\n");
    }

    void printSquares(int row, std::size_t width, const Spots* marks) const {
        for (int column = 0; column < size_.first; ++column) {
            std::string floor =
                std::string(width / 2, ' ') + (marks != nullptr ? floorOf({column, row}, *marks) : "");
            floor.resize(width, ' ');
            const bool isFenced = has("fences-marks") && floor.find('*') != std::string::npos;
            std::cout << (isWall({column - 1, row}, {column, row}) || isFenced ? '|' : ' ') << floor;
        }
        std::cout << "|\n";
    }

    void print(const Spots& marks, bool isCutShort = false) const {
        const std::size_t width = has("large") ? 5 : 3;
        for (int row = 0; row < size_.second; ++row) {
            printPosts(row, width);
            if (has("large")) printSquares(row, width, nullptr);
            printSquares(row, width, &marks);
            if (has("large")) printSquares(row, width, nullptr);
        }
        if (!isCutShort) printPosts(size_.second, width);
    }

    bool isSeven_;
    std::set<std::string> habits_;
    char noWalls_ = '.';
    Spot size_;
    Spot start_;
    Spot finish_;
    std::vector<std::string> rows_;
};

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments, arguments + count);
    std::string file = words.at(2);
    if (file == "ask") {
        std::cout << "Which file? ";
        std::getline(std::cin, file);
        std::string answer;
        std::cout << "Solve it (y/n)? ";
        if (!std::getline(std::cin, answer) || answer != "y") return 1;
    }
    return Student(words.at(1), file, {words.begin() + 3, words.end()}).run();
}
