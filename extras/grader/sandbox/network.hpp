// Closes the network where root has no privileges, as on Gradescope. A seccomp filter needs none.
#pragma once

#include <cerrno>
#include <system_error>

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "lib/base/text.hpp"

namespace grader::seccomp {

// The kernel runs a filter on each call to the system, from the top until a step takes an action.
using Steps = std::vector<sock_filter>;
using Value = std::uint32_t;

enum class Action : Value { allow = SECCOMP_RET_ALLOW, refuse = SECCOMP_RET_ERRNO | EACCES };

// A jump is the number of steps that it passes over. Every test here has its action as the next.
constexpr std::uint8_t to_action = 0;
constexpr std::uint8_t past_action = 1;

// The tests that follow are of that field. Of a wider one it is the low half, which comes first.
inline Steps look_at(Value field) { return {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, field)}; }

inline sock_filter take(Action action) {
    return BPF_STMT(BPF_RET | BPF_K, static_cast<Value>(action));
}

// BPF_JUMP takes the jump for a test that holds, and then the one for a test that fails.
inline Steps if_equal(Value value, Action action) {
    return {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, to_action, past_action), take(action)};
}
inline Steps if_other(Value value, Action action) {
    return {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, past_action, to_action), take(action)};
}
inline Steps if_at_least(Value value, Action action) {
    return {BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, value, to_action, past_action), take(action)};
}
inline Steps otherwise(Action action) { return {take(action)}; }

inline Steps in_order(std::initializer_list<Steps> rules) {
    Steps steps;
    for (const Steps& rule : rules) append(steps, rule);
    return steps;
}

#ifdef __x86_64__
constexpr Value own_abi = AUDIT_ARCH_X86_64;
#else
constexpr Value own_abi = AUDIT_ARCH_AARCH64;
#endif
constexpr Value first_x32_call = 0x4000'0000;  // That ABI goes by the name of x86-64.
constexpr Value io_uring_setup_call = 425;     // On both processors. Older headers lack it.

// Another ABI has other numbers for its calls, and io_uring can make a socket without that call.
inline Steps network_filter() {
    return in_order({
        look_at(offsetof(seccomp_data, arch)),
        if_other(own_abi, Action::refuse),
        look_at(offsetof(seccomp_data, nr)),
        if_at_least(first_x32_call, Action::refuse),
        if_equal(io_uring_setup_call, Action::refuse),
        if_other(SYS_socket, Action::allow),
        look_at(offsetof(seccomp_data, args)),  // The first is the socket's family.
        if_equal(AF_UNIX, Action::allow),
        if_equal(AF_NETLINK, Action::allow),
        otherwise(Action::refuse),
    });
}

}  // namespace grader::seccomp

namespace grader {

// For this process and all that it starts, for good. Without privileges, the kernel takes a filter
// only from a process that has given up gaining any.
inline std::error_code close_network() {
    seccomp::Steps steps = seccomp::network_filter();
    const sock_fprog filter{static_cast<std::uint16_t>(steps.size()), steps.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return {errno, std::generic_category()};
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        return {errno, std::generic_category()};
    }
    return {};
}

}  // namespace grader

#else

namespace grader {

inline std::error_code close_network() { return {ENOTSUP, std::generic_category()}; }

}  // namespace grader

#endif
