#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

namespace clew {

/// Least first, on a binary heap. Unlike std::priority_queue, it can show what it holds.
template <class T>
class PriorityQueue {
public:
    bool empty() const { return size() == 0; }
    std::size_t size() const { return heap_.size() + shown_.size(); }

    void push(T item) {
        if (!shown_.empty() && item < shown_.front()) [[unlikely]] {
            shown_.insert(std::ranges::upper_bound(shown_, item, std::greater{}), std::move(item));
        } else {
            pushOnHeap(std::move(item));
        }
    }

    T pop() {
        if (empty()) throw std::out_of_range("the queue is empty");
        if (shown_.empty()) [[likely]]
            return popFromHeap();
        T least = std::move(shown_.back());
        shown_.pop_back();
        return least;
    }

    /// The items in the order that they would leave, or only the first `most` of them.
    std::vector<T> items(std::size_t most = std::numeric_limits<std::size_t>::max()) const {
        if (most >= size()) {
            std::vector<T> all = heap_;
            all.insert(all.end(), shown_.begin(), shown_.end());
            std::ranges::sort(all, std::less{});
            return all;
        }
        while (shown_.size() < most) shown_.insert(shown_.begin(), popFromHeap());
        for (; shown_.size() > most; shown_.erase(shown_.begin())) pushOnHeap(shown_.front());
        return {shown_.rbegin(), shown_.rend()};
    }

private:
    void pushOnHeap(T item) const {
        heap_.push_back(std::move(item));
        std::ranges::push_heap(heap_, std::greater{});
    }

    T popFromHeap() const {
        std::ranges::pop_heap(heap_, std::greater{});
        T least = std::move(heap_.back());
        heap_.pop_back();
        return least;
    }

    mutable std::vector<T> heap_;
    /// Empty, unless the first few items are shown after each step. They then stay here, least last, so that
    /// they need not be sorted again.
    mutable std::vector<T> shown_;
};

} // namespace clew
