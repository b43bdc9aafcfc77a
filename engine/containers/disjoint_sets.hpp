#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace clew {

/// The numbers below `count`, in sets that can be merged (union-find).
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : links_(count, -1) {}

    /// The member that stands for the whole set.
    std::size_t find(std::size_t member) {
        while (links_[member] >= 0) {
            const auto parent = static_cast<std::size_t>(links_[member]);
            if (links_[parent] >= 0) links_[member] = links_[parent]; // a shorter way up next time
            member = parent;
        }
        return member;
    }

    /// Like find(), but const: it does not shorten the paths to the root.
    std::size_t rootOf(std::size_t member) const {
        while (links_[member] >= 0) member = static_cast<std::size_t>(links_[member]);
        return member;
    }

    std::size_t sizeOf(std::size_t member) { return static_cast<std::size_t>(-links_[find(member)]); }

    /// Starts loading a member that will soon be looked up into the cache. It affects only speed.
    void prefetch(std::size_t member) const { __builtin_prefetch(&links_[member]); }

    /// False if they were in one set already.
    bool merge(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (links_[a] > links_[b]) std::swap(a, b);
        links_[a] += links_[b];
        links_[b] = static_cast<std::int32_t>(a);
        return true;
    }

private:
    std::vector<std::int32_t> links_; ///< A member's parent or, at a root, minus the size of the set.
};

} // namespace clew
