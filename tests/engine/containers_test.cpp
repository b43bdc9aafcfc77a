#include "engine/containers/disjoint_sets.hpp"
#include "engine/containers/priority_queue.hpp"
#include "engine/containers/queue.hpp"
#include "engine/containers/stack.hpp"
#include "engine/generators/random.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <numeric>
#include <set>
#include <string>

namespace clew::test {
namespace {

constexpr int queueBlock = Queue<int>::blockSize;

bool agrees(const Queue<int>& queue, const std::deque<int>& model) {
    return queue.size() == model.size() && queue.empty() == model.empty() &&
           (model.empty() || (queue.front() == model.front() && queue.back() == model.back()));
}

TEST_CASE("A Stack does what a vector does") {
    Random random("stack");
    Stack<std::string> stack;
    std::vector<std::string> model;
    for (int turn = 0; turn < 3000; ++turn) {
        if (model.empty() || random.below(5) < 3) {
            model.push_back("long enough to be kept on the heap " + std::to_string(turn));
            stack.push(model.back());
        } else {
            REQUIRE(stack.top() == model.back());
            REQUIRE(stack.pop() == model.back());
            model.pop_back();
        }
        REQUIRE(stack.size() == model.size());
        REQUIRE(stack.empty() == model.empty());
    }
    CHECK(std::ranges::equal(stack.items(), model));
}

TEST_CASE("A copy of a Stack goes its own way") {
    Stack<int> original;
    for (const int item : {1, 2, 3}) original.push(item);
    Stack<int> copy;
    copy = original;
    copy.push(4);
    original.pop();
    const Stack<int> moved = std::move(copy);
    CHECK(std::ranges::equal(original.items(), std::vector{1, 2}));
    CHECK(std::ranges::equal(moved.items(), std::vector{1, 2, 3, 4}));
}

TEST_CASE("bottom finds the lowest item and leaves the stack as it was") {
    Stack<int> stack;
    std::vector<int> model;
    for (int item = 7; item < 50; ++item) {
        stack.push(item);
        model.push_back(item);
        REQUIRE(bottom(stack) == 7);
        REQUIRE(std::ranges::equal(stack.items(), model));
    }
}

TEST_CASE("An empty container has no item to give") {
    Stack<int> stack;
    CHECK_THROWS_AS(stack.top(), std::out_of_range);
    CHECK_THROWS_AS(stack.pop(), std::out_of_range);
    CHECK_THROWS_AS(bottom(stack), std::out_of_range);

    Queue<int> queue;
    queue.push(1);
    queue.pop();
    CHECK_THROWS_AS(queue.front(), std::out_of_range);
    CHECK_THROWS_AS(queue.back(), std::out_of_range);
    CHECK_THROWS_AS(queue.pop(), std::out_of_range);

    CHECK_THROWS_AS(PriorityQueue<int>().pop(), std::out_of_range);
}

TEST_CASE("A Queue does what a deque does") {
    Random random("queue");
    Queue<int> queue;
    std::deque<int> model;
    // It swells to several blocks, drains, and then stays nearly empty while it crosses more of them.
    for (const int percentPush : {90, 10, 60, 95, 20}) {
        for (int turn = 0; turn < 8 * queueBlock; ++turn) {
            if (!model.empty() && random.below(100) >= percentPush) {
                REQUIRE(queue.pop() == model.front());
                model.pop_front();
            } else {
                queue.push(turn);
                model.push_back(turn);
            }
            REQUIRE(agrees(queue, model));
        }
        REQUIRE(std::ranges::equal(queue.items(), model));
    }
}

TEST_CASE("A Queue and its copy are right at each edge of a block") {
    const int pushes = GENERATE(0, 1, queueBlock - 1, queueBlock, queueBlock + 1, 2 * queueBlock);
    const int pops = std::min(pushes, GENERATE(0, queueBlock - 1, queueBlock, 2 * queueBlock));
    CAPTURE(pushes, pops);

    Queue<int> queue;
    for (int item = 0; item < pushes; ++item) queue.push(item);
    for (int count = 0; count < pops; ++count) queue.pop();
    std::deque<int> model(static_cast<std::size_t>(pushes - pops));
    std::iota(model.begin(), model.end(), pops);
    CHECK(agrees(queue, model));

    Queue<int> copy;
    copy = queue;
    queue.push(-2);
    CHECK(agrees(copy, model));
    CHECK(std::ranges::equal(copy.items(), model));

    model.push_back(-2);
    const Queue<int> moved = std::move(queue);
    CHECK(agrees(moved, model));
    CHECK(std::ranges::equal(moved.items(), model));
}

TEST_CASE("A PriorityQueue does what a multiset does") {
    Random random("heap");
    PriorityQueue<int> queue;
    std::multiset<int> model;
    for (int turn = 0; turn < 2000; ++turn) {
        if (model.empty() || random.below(5) < 3) {
            queue.push(*model.insert(random.below(100)));
        } else {
            REQUIRE(queue.pop() == *model.begin());
            model.erase(model.begin());
        }
        REQUIRE(queue.size() == model.size());
    }
    CHECK(std::ranges::equal(queue.items(), model));
}

TEST_CASE("DisjointSets does what a label on each member does") {
    Random random("sets");
    std::vector<int> labels(200);
    std::iota(labels.begin(), labels.end(), 0);
    DisjointSets sets(labels.size());
    for (int turn = 0; turn < 500; ++turn) {
        const std::size_t a = random.below(labels.size());
        const std::size_t b = random.below(labels.size());
        const int kept = labels[a];
        const int lost = labels[b];
        REQUIRE(sets.merge(a, b) == (kept != lost));
        std::ranges::replace(labels, lost, kept);
        REQUIRE(sets.sizeOf(b) == static_cast<std::size_t>(std::ranges::count(labels, kept)));
    }
}

} // namespace
} // namespace clew::test
