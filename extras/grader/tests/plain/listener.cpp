// For the tests of confinement: listens on a free port of 127.0.0.1, and prints its number. It then
// writes a line to stderr for each connection, until it is ended or five minutes have passed.
#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdio>

int main() {
    alarm(300);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    inet_pton(AF_INET, "127.0.0.1", &address.sin_addr);
    sockaddr* const general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, general, size) != 0 || listen(listener, 16) != 0) return 2;
    getsockname(listener, general, &size);
    std::printf("%d\n", ntohs(address.sin_port));
    std::fflush(stdout);
    while (true) {
        const int connection = accept(listener, nullptr, nullptr);
        close(connection);
        std::fputs("connected\n", stderr);
    }
}
