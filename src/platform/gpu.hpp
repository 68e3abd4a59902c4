#pragma once

#include <filesystem>

namespace pd {

// Whether Linux offers a graphics processor among its `devices`. Asking OpenGL would load it, which
// is most of the time and memory that a machine without one should be spared.
bool has_gpu(const std::filesystem::path& devices = "/dev");

}  // namespace pd
