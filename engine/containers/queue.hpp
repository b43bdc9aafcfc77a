#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace clew {

/// First in, first out, on a linked list. A link holds a block of items, so most pushes allocate nothing.
template <class T>
class Queue {
public:
    static constexpr std::size_t blockSize = 1024;

    Queue() = default;
    Queue(const Queue& other) {
        for (const T& item : other.items()) push(item);
    }
    Queue(Queue&& other) noexcept { swap(other); }
    Queue& operator=(Queue other) noexcept {
        swap(other);
        return *this;
    }
    ~Queue() {
        // Free the blocks in a loop. Otherwise each would free the next by recursion, which could overflow.
        while (first_) first_ = std::move(first_->next);
    }

    bool empty() const { return front_ == back_; }

    std::size_t size() const {
        if (empty()) return 0;
        return blocks_ * blockSize - static_cast<std::size_t>(front_ - first_->begin()) -
               static_cast<std::size_t>(backEnd_ - back_);
    }

    const T& front() const {
        requireItem();
        return *front_;
    }

    const T& back() const {
        requireItem();
        return back_[-1];
    }

    void push(T item) {
        if (back_ == backEnd_) [[unlikely]]
            addBlock();
        *back_++ = std::move(item);
    }

    T pop() {
        requireItem();
        T item = std::move(*front_++);
        if (front_ == first_->end()) [[unlikely]]
            dropBlock();
        return item;
    }

    /// The items from front to back, for showing them.
    std::vector<T> items(std::size_t most = std::numeric_limits<std::size_t>::max()) const {
        std::vector<T> all;
        for (Block* block = first_.get(); block != nullptr && all.size() < most; block = block->next.get()) {
            const std::span<const T> part(block == first_.get() ? front_ : block->begin(),
                                          block == last_ ? back_ : block->end());
            const std::span<const T> wanted = part.first(std::min(part.size(), most - all.size()));
            all.insert(all.end(), wanted.begin(), wanted.end());
        }
        return all;
    }

private:
    struct Block {
        std::array<T, blockSize> items;
        std::unique_ptr<Block> next;

        T* begin() { return items.data(); }
        T* end() { return items.data() + blockSize; }
    };

    void requireItem() const {
        if (empty()) throw std::out_of_range("the queue is empty");
    }

    void addBlock() {
        std::unique_ptr<Block>& link = first_ ? last_->next : first_;
        link = spare_ ? std::move(spare_) : std::make_unique<Block>();
        last_ = link.get();
        back_ = last_->begin();
        backEnd_ = last_->end();
        if (++blocks_ == 1) front_ = back_;
    }

    void dropBlock() {
        spare_ = std::move(first_);
        first_ = std::move(spare_->next);
        --blocks_;
        if (first_) {
            front_ = first_->begin();
        } else {
            front_ = back_ = backEnd_ = nullptr;
        }
    }

    void swap(Queue& other) noexcept {
        std::swap(first_, other.first_);
        std::swap(spare_, other.spare_);
        std::swap(last_, other.last_);
        std::swap(front_, other.front_);
        std::swap(back_, other.back_);
        std::swap(backEnd_, other.backEnd_);
        std::swap(blocks_, other.blocks_);
    }

    std::unique_ptr<Block> first_;
    std::unique_ptr<Block> spare_; ///< The block emptied last, kept to be the next one filled.
    Block* last_ = nullptr;
    T* front_ = nullptr; ///< The next item to leave.
    T* back_ = nullptr;  ///< Where the next item to arrive goes.
    T* backEnd_ = nullptr;
    std::size_t blocks_ = 0;
};

} // namespace clew
