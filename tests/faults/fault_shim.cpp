#include <dlfcn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

// Preloaded into a program, it makes the calls by which SQLite reaches the disk go wrong from the one
// numbered FAULT_AT: FAULT is `fail` for that one alone, `full` for it and all later ones, or `kill`. It also
// stops a program that opens a network socket, and fails to rename a file whose path ends in FAULT_RENAME.

namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): nothing sets the environment
bool goesWrong() {
  static std::atomic<long> calls = 0;
  const char* const kind = std::getenv("FAULT");
  if (kind == nullptr) {
    return false;
  }
  const std::string_view fault = kind;
  const char* const at = std::getenv("FAULT_AT");
  const long past = ++calls - (at != nullptr ? std::strtol(at, nullptr, 10) : 1);
  if (past == 0) {
    constexpr std::string_view news = "the fault came\n";
    if (write(STDERR_FILENO, news.data(), news.size()) < 0 || fault == "kill") {
      static_cast<void>(raise(SIGKILL));
    }
  }
  const bool isWrong = past == 0 || (past > 0 && fault == "full");
  if (isWrong) {
    errno = fault == "full" ? ENOSPC : EIO;
  }
  return isWrong;
}
// NOLINTEND(concurrency-mt-unsafe)

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" {

ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset) {
  return goesWrong() ? -1 : real<decltype(pwrite64)>("pwrite64")(file, bytes, count, offset);
}

int fdatasync(int file) { return goesWrong() ? -1 : real<decltype(fdatasync)>("fdatasync")(file); }

int fsync(int file) { return goesWrong() ? -1 : real<decltype(fsync)>("fsync")(file); }

int rename(const char* from, const char* to) noexcept {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment
  if (const char* const end = std::getenv("FAULT_RENAME");
      end != nullptr && std::string_view(from).ends_with(end)) {
    errno = EIO;
    return -1;
  }
  return real<int(const char*, const char*)>("rename")(from, to);
}

int socket(int domain, int type, int protocol) noexcept {
  if (domain == AF_INET || domain == AF_INET6) {
    std::abort();
  }
  return real<int(int, int, int)>("socket")(domain, type, protocol);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
