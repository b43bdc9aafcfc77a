#include "game/system/child_process.hpp"

#include "game/system/posix/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>

extern char** environ; // NOLINT(readability-redundant-declaration): not every system's headers have it

namespace clew {
namespace {

void requireStarted(int error) {
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start it");
}

/// Carries one of the program's streams to us.
struct Pipe {
    Descriptor ours;
    Descriptor theirs;

    static Pipe open() {
        std::array<int, 2> ends{};
        requireStarted(::pipe(ends.data()) == 0 ? 0 : errno);
        return {Descriptor(ends[0]), Descriptor(ends[1])};
    }

    void readInto(std::string& text) {
        std::array<char, std::size_t{64} * 1024> block; // NOLINT(*-member-init): read() fills it
        const ssize_t count = ::read(ours.number(), block.data(), block.size());
        if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
        if (count == 0 || (count < 0 && errno != EINTR)) ours.close();
    }
};

/// A program in a session of its own, so that it has no terminal, and what it starts shares its group.
class ProcessGroup {
public:
    ProcessGroup(const Invocation& invocation, Pipe& output, Pipe& errors) {
        std::vector<std::string> words = invocation.command;
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

        posix_spawn_file_actions_t streams{};
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_adddup2(&streams, output.theirs.number(), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&streams, errors.theirs.number(), STDERR_FILENO);
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, invocation.input.c_str(), O_RDONLY, 0);

        // It must not inherit the signals that we hold back or ignore.
        sigset_t signals{};
        posix_spawnattr_t attributes{};
        posix_spawnattr_init(&attributes);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes,
                                 POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

        const int error =
            ::posix_spawnp(&leader_, arguments[0], &streams, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&streams);
        requireStarted(error);
        output.theirs.close();
        errors.theirs.close();
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup() {
        ::kill(-leader_, SIGKILL);
        ::waitpid(leader_, nullptr, 0);
    }

    /// Returns true, and records how it ended, once the program has ended. It stays a zombie until its group
    /// is killed, which keeps the system from reusing its process ID.
    bool hasEnded(ProgramRun& run) const {
        siginfo_t info{};
        ::waitid(P_PID, static_cast<id_t>(leader_), &info, WEXITED | WNOHANG | WNOWAIT);
        if (info.si_pid == 0) return false;
        run.ending = info.si_code == CLD_EXITED ? ProgramRun::Ending::exited : ProgramRun::Ending::signalled;
        run.status = info.si_status;
        return true;
    }

private:
    pid_t leader_ = 0;
};

} // namespace

ProgramRun runProgram(const Invocation& invocation, const std::function<void()>& whileWaiting) {
    Pipe output = Pipe::open();
    Pipe errors = Pipe::open();
    const ProcessGroup group(invocation, output, errors);
    const auto began = std::chrono::steady_clock::now();

    for (ProgramRun run;;) {
        whileWaiting();
        const bool hasEnded = group.hasEnded(run);
        const bool isListening = output.ours.isOpen() || errors.ours.isOpen();
        if (hasEnded && !isListening) return run;

        std::array<pollfd, 2> streams{{{output.ours.number(), POLLIN, 0}, {errors.ours.number(), POLLIN, 0}}};
        const bool isQuiet = ::poll(streams.data(), streams.size(), isListening ? 20 : 1) == 0;
        if (streams[0].revents != 0) output.readInto(run.output);
        if (streams[1].revents != 0) errors.readInto(run.errors);

        const bool isLate = std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - began).count() >
                            invocation.timeLimit;
        const bool isFlood = run.output.size() + run.errors.size() > invocation.outputLimit;
        // Something that it left running may hold the pipes open, and is not waited for.
        if (hasEnded && !isFlood && (isQuiet || isLate)) return run;
        if (!isFlood && !isLate) continue;
        run.ending = isFlood ? ProgramRun::Ending::flooded : ProgramRun::Ending::timedOut;
        return run;
    }
}

} // namespace clew
