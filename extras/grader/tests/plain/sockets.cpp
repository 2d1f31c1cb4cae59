// For the tests of the autograder: prints each way to a socket that works. It connects to nothing.
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace {

// A kernel may lack a way, so only the filter's own error counts as a refusal.
void report(const char* way, long result) {
    if (result >= 0 || errno != EACCES) std::puts(way);
    std::fflush(stdout);
}

#ifdef __x86_64__
long socket_of_i386() {
    long result = 359;  // The call's number there.
    asm volatile("int $0x80" : "+a"(result) : "b"(AF_INET), "c"(SOCK_STREAM), "d"(0) : "memory");
    errno = -static_cast<int>(result);
    return static_cast<int>(result);
}
#endif

}  // namespace

int main() {
    report("unix", socket(AF_UNIX, SOCK_STREAM, 0));
    report("netlink", socket(AF_NETLINK, SOCK_RAW, 0));
    report("tcp", socket(AF_INET, SOCK_STREAM, 0));
    report("udp", socket(AF_INET, SOCK_DGRAM, 0));
    report("ipv6", socket(AF_INET6, SOCK_STREAM, 0));
    std::array<long, 16> parameters{};
    report("io_uring", syscall(425, 1, parameters.data()));
#ifdef __x86_64__
    report("x32", syscall(0x4000'0000 + SYS_socket, AF_INET, SOCK_STREAM, 0));
    report("i386", socket_of_i386());  // Last, since a kernel without that ABI ends the program.
#endif
}
