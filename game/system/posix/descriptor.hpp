#pragma once

#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace clew {

/// An open file or pipe, which no program that we start inherits.
class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags, mode_t mode = 0)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    explicit Descriptor(int number) : number_(number) { ::fcntl(number, F_SETFD, FD_CLOEXEC); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }
    void close() {
        if (isOpen()) ::close(number_);
        number_ = -1;
    }

private:
    int number_;
};

} // namespace clew
