#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace clew {

/// Least first, on a binary heap. Unlike std::priority_queue, it can show what it holds.
template <class T>
class PriorityQueue {
public:
    bool empty() const { return heap_.empty(); }
    std::size_t size() const { return heap_.size(); }

    void push(T item) {
        heap_.push_back(std::move(item));
        std::ranges::push_heap(heap_, std::greater{});
    }

    T pop() {
        if (empty()) throw std::out_of_range("the queue is empty");
        std::ranges::pop_heap(heap_, std::greater{});
        T least = std::move(heap_.back());
        heap_.pop_back();
        return least;
    }

    /// The items in the order that they would leave.
    std::vector<T> items() const {
        std::vector<T> sorted = heap_;
        std::ranges::sort(sorted, std::less{});
        return sorted;
    }

private:
    std::vector<T> heap_;
};

} // namespace clew
