#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

namespace clew {

/// Last in, first out, on an array. The array doubles when full, so a push takes constant time on average.
template <class T>
class Stack {
public:
    Stack() = default;
    Stack(const Stack& other) : size_(other.size_), capacity_(other.size_), array_(arrayOf(capacity_)) {
        std::ranges::copy(other.items(), array_.get());
    }
    Stack(Stack&& other) noexcept { swap(other); }
    Stack& operator=(Stack other) noexcept {
        swap(other);
        return *this;
    }
    ~Stack() = default;

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }

    const T& top() const {
        requireItem();
        return array_[size_ - 1];
    }

    void push(T item) {
        if (size_ == capacity_) grow();
        array_[size_++] = std::move(item);
    }

    T pop() {
        requireItem();
        return std::move(array_[--size_]);
    }

    /// The items from the bottom up, for showing them.
    std::span<const T> items() const { return {array_.get(), size_}; }
    /// The same, of only the `most` that are nearest the top.
    std::span<const T> items(std::size_t most) const { return items().last(std::min(most, size_)); }

private:
    using Array = std::unique_ptr<T[]>; // NOLINT(modernize-avoid-c-arrays): its size is not fixed

    // Left unfilled, so the half that is not in use yet costs no memory.
    static Array arrayOf(std::size_t capacity) { return Array(new T[capacity]); }

    void requireItem() const {
        if (empty()) throw std::out_of_range("the stack is empty");
    }

    void grow() {
        const std::size_t capacity = std::max<std::size_t>(16, 2 * capacity_);
        Array larger = arrayOf(capacity);
        std::move(array_.get(), array_.get() + size_, larger.get());
        array_ = std::move(larger);
        capacity_ = capacity;
    }

    void swap(Stack& other) noexcept {
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
        std::swap(array_, other.array_);
    }

    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    Array array_;
};

/// The lowest item, found with nothing but a second stack. `stack` ends as it began.
template <class T>
T bottom(Stack<T>& stack) {
    Stack<T> upsideDown;
    while (!stack.empty()) upsideDown.push(stack.pop());
    T lowest = upsideDown.top();
    while (!upsideDown.empty()) stack.push(upsideDown.pop());
    return lowest;
}

} // namespace clew
