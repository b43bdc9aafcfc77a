#pragma once

#include "game/system/files.hpp"
#include "tests/support/scratch_folder.hpp"

#include <csignal>
#include <functional>
#include <optional>
#include <sys/wait.h>
#include <thread>

namespace clew::test {

/// Waits for as long as a busy machine could need. It passes as soon as the condition holds.
inline bool eventually(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 600; ++attempt) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

class Process {
public:
    Process(const std::string& command, int stopSignal) : stopSignal_(stopSignal), id_(fork()) {
        if (id_ != 0) return;
        execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
        _exit(127);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        kill(id_, stopSignal_);
        waitpid(id_, nullptr, 0);
    }

    pid_t id() const { return id_; }

private:
    int stopSignal_;
    pid_t id_;
};

/// An X server of its own, whose screen is the file Xvfb_screen0. It sets this process's environment and
/// working folder, so that a game started from here uses that server and stores nothing elsewhere.
class VirtualDisplay {
public:
    ScratchFolder scratch;

    explicit VirtualDisplay(const std::string& size = "1280x800") {
        std::filesystem::current_path(scratch.path());
        scratch.write("display", "");
        server_.emplace("Xvfb -displayfd 3 -screen 0 " + size +
                            "x24 -fbdir . -nolisten tcp -noreset 3>display 2>/dev/null",
                        SIGTERM);
        if (!eventually([] { return readFile("display").ends_with('\n'); }))
            throw std::runtime_error("Xvfb did not start");
        setenv("DISPLAY", (':' + std::to_string(std::stoi(readFile("display")))).c_str(), 1);
        setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        setenv("SDL_RENDER_DRIVER", "software", 1);
        setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
    }

private:
    std::optional<Process> server_;
};

} // namespace clew::test
