#include "io/native_file.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace pd::native {

#ifdef _WIN32

namespace {

std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code write_and_close(HANDLE file, std::string_view bytes) {
  if (file == INVALID_HANDLE_VALUE) return last_error();
  DWORD written = 0;
  const bool whole =
      WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) &&
      FlushFileBuffers(file);
  const std::error_code error = whole ? std::error_code{} : last_error();
  CloseHandle(file);
  return error;
}

}  // namespace

std::error_code write_new(const std::filesystem::path& path, std::string_view bytes) {
  return write_and_close(CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                     FILE_ATTRIBUTE_NORMAL, nullptr),
                         bytes);
}

std::error_code append(const std::filesystem::path& path, std::string_view bytes) {
  return write_and_close(CreateFileW(path.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ, nullptr,
                                     OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr),
                         bytes);
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
  // A reader, often a virus scanner, blocks the rename for as long as it has either file open.
  constexpr int attempts = 25;
  constexpr DWORD pause_milliseconds = 10;
  constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  for (int attempt = 1; !MoveFileExW(from.c_str(), to.c_str(), flags); ++attempt) {
    if (attempt == attempts) return last_error();
    Sleep(pause_milliseconds);
  }
  return {};
}

std::error_code try_lock(const std::filesystem::path& path, std::intptr_t& handle) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    const bool held = GetLastError() == ERROR_SHARING_VIOLATION;
    return held ? std::make_error_code(std::errc::device_or_resource_busy) : last_error();
  }
  handle = reinterpret_cast<std::intptr_t>(file);
  return {};
}

void unlock(std::intptr_t handle) {
  CloseHandle(reinterpret_cast<HANDLE>(handle));
}

#else

namespace {

constexpr mode_t as_umask_allows = 0666;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

std::error_code write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return ::fsync(file) == 0 ? std::error_code{} : last_error();
}

std::error_code open_and_write(const std::filesystem::path& path, int flags,
                               std::string_view bytes) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, as_umask_allows);
  if (file < 0) return last_error();
  const std::error_code error = write_all(file, bytes);
  if (::close(file) != 0 && !error) return last_error();
  return error;
}

}  // namespace

std::error_code write_new(const std::filesystem::path& path, std::string_view bytes) {
  return open_and_write(path, O_CREAT | O_EXCL, bytes);
}

std::error_code append(const std::filesystem::path& path, std::string_view bytes) {
  return open_and_write(path, O_APPEND, bytes);
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) return last_error();
  // Not every file system can flush a folder, and the rename has happened either way.
  const std::filesystem::path parent = to.has_parent_path() ? to.parent_path() : ".";
  const int folder = ::open(parent.c_str(), O_RDONLY | O_CLOEXEC);
  if (folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
  return {};
}

std::error_code try_lock(const std::filesystem::path& path, std::intptr_t& handle) {
  const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, as_umask_allows);
  if (file < 0) return last_error();
  // Any other failure means a file system with no locks, where saving unlocked beats not saving.
  if (::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    ::close(file);
    return std::make_error_code(std::errc::device_or_resource_busy);
  }
  handle = file;
  return {};
}

void unlock(std::intptr_t handle) {
  ::close(static_cast<int>(handle));
}

#endif

}  // namespace pd::native
