#include "platform/gpu.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "io/disk.hpp"

namespace pd {
namespace {

// Drivers that have no render node: NVIDIA's, WSL's, and those of boards and phones.
constexpr std::array<std::string_view, 8> vendor_devices{"nvidia", "nvhost", "nvgpu",   "dxg",
                                                         "mali",   "kgsl",   "galcore", "pvr"};

bool holds_device(const std::filesystem::path& folder, std::string_view start) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (to_utf8(entry->path().filename()).starts_with(start)) return true;
  }
  return false;
}

}  // namespace

// A card with no render node only shows pictures.
bool has_gpu(const std::filesystem::path& devices) {
  return holds_device(devices / "dri", "renderD") ||
         std::any_of(vendor_devices.begin(), vendor_devices.end(),
                     [&](std::string_view start) { return holds_device(devices, start); });
}

}  // namespace pd
