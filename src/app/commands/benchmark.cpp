#include "app/commands/benchmark.hpp"

#include <SDL_filesystem.h>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <string>
#include <system_error>

#include "io/disk.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {

int run_benchmark(const BenchmarkOptions& options) {
  const SdlText folder(SDL_GetBasePath());
  const std::filesystem::path program =
      path_from_utf8(folder ? folder.get() : ".") / "planetary-defense-benchmark";
#ifdef _WIN32
  const auto status = _wspawnl(
      _P_WAIT, program.c_str(), L"benchmark", std::to_wstring(options.width).c_str(),
      std::to_wstring(options.height).c_str(), path_from_utf8(options.part).c_str(), nullptr);
  if (status >= 0) return static_cast<int>(status);
#else
  execl(program.c_str(), program.c_str(), std::to_string(options.width).c_str(),
        std::to_string(options.height).c_str(), options.part.c_str(), nullptr);
#endif
  const std::error_code error(errno, std::generic_category());
  throw std::system_error(error, "cannot run " + to_utf8(program));
}

}  // namespace pd
