#pragma once

#include <csignal>
#include <sys/resource.h>

namespace clew::test {

/// While it lasts, no file of this process can grow past so many bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t largestFile = 4) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit full{largestFile, before_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

} // namespace clew::test
