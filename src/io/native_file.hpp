#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

// The few file operations that the standard library lacks, for POSIX and Windows.
namespace pd::native {

// Creates a file that must not exist yet, and returns once its bytes are on the disk.
std::error_code write_new(const std::filesystem::path& path, std::string_view bytes);

// Adds to a file that must exist, and returns once the bytes are on the disk.
std::error_code append(const std::filesystem::path& path, std::string_view bytes);

// Renames over any file at `to`, and returns once the new name is on the disk.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to);

// Fails with std::errc::device_or_resource_busy while another holds the lock.
std::error_code try_lock(const std::filesystem::path& path, std::intptr_t& handle);
void unlock(std::intptr_t handle);

}  // namespace pd::native
