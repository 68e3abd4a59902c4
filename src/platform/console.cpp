#include "platform/console.hpp"

#define SDL_MAIN_HANDLED
#include <SDL_main.h>
#include <SDL_messagebox.h>

#include <cstdio>

#ifdef _WIN32
// The order matters: shellapi.h needs windows.h.
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include "io/disk.hpp"
#endif

namespace pd {
namespace {

#ifdef _WIN32
bool is_connected(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  if (descriptor < 0) return false;
  return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_UNKNOWN;
}

// A windowed program starts with no console. Streams that the caller redirected stay as they are.
void borrow_parent_console() {
  const bool has_output = is_connected(stdout);
  const bool has_errors = is_connected(stderr);
  if (has_output) _setmode(_fileno(stdout), _O_BINARY);
  if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
  SetConsoleOutputCP(CP_UTF8);
  if (!has_output) std::freopen("CONOUT$", "w", stdout);
  if (!has_errors) std::freopen("CONOUT$", "w", stderr);
}

// main's own arguments are in the system's code page, which may lack their letters.
std::vector<std::string> wide_arguments() {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    arguments.push_back(to_utf8(wide[i]));
  }
  LocalFree(wide);
  return arguments;
}
#endif

}  // namespace

std::vector<std::string> start_console([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
  SDL_SetMainReady();
#ifdef _WIN32
  borrow_parent_console();
  return wide_arguments();
#else
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
#endif
}

bool output_was_lost() {
#ifdef _WIN32
  if (!is_connected(stdout)) return false;
#endif
  return std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
}

void print_error(std::string_view message) {
  std::fprintf(stderr, "planetary-defense: %s\n", std::string(message).c_str());
  std::fflush(stderr);
}

void print_fatal_error(std::string_view message) {
  print_error(message);
#ifdef _WIN32
  if (!is_connected(stderr)) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Planetary Defense",
                             std::string(message).c_str(), nullptr);
  }
#endif
}

}  // namespace pd
