// Signals that ask the grader to stop are held back, so that it can end its processes and remove
// its folders first.
#pragma once

#include <sys/select.h>

#include <array>
#include <csignal>
#include <ctime>
#include <exception>
#include <initializer_list>

#include "lib/base/units.hpp"

struct Interrupted : std::exception {};

constexpr std::array<int, 5> stop_signals{SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

// A signal that is ignored, as under nohup, stays ignored. SIGCHLD is let through only to end a
// nap.
inline void hold_signals() {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGCHLD);
    for (const int signal : stop_signals) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&held, signal);
    }
    sigprocmask(SIG_BLOCK, &held, nullptr);
    std::signal(SIGCHLD, [](int) {});
}

// A held signal now has its usual effect.
inline void release_signals() {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

inline void throw_if_interrupted() {
    sigset_t pending;
    sigpending(&pending);
    for (const int signal : stop_signals) {
        if (sigismember(&pending, signal) == 1) throw Interrupted();
    }
}

// Sleeps for under a second, or until a child ends or one of the open streams has something to
// read.
inline void nap(Seconds length, std::initializer_list<int> streams = {}) {
    fd_set readable;
    FD_ZERO(&readable);
    int end = 0;
    for (const int stream : streams) {
        if (stream >= 0) FD_SET(stream, &readable);
        if (stream >= end) end = stream + 1;
    }
    sigset_t held;
    sigprocmask(SIG_BLOCK, nullptr, &held);
    sigdelset(&held, SIGCHLD);
    const timespec limit{0, static_cast<long>(length * 1e9)};
    pselect(end, &readable, nullptr, nullptr, &limit, &held);
}
