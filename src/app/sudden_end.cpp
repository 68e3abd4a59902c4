#include "app/sudden_end.hpp"

#include <csignal>
#include <cstdlib>
#include <utility>

namespace pd {
namespace {

const std::function<void()>* save_at_exit = nullptr;

void save_if_guarded() {
  if (const auto* save = std::exchange(save_at_exit, nullptr)) (*save)();
}

}  // namespace

SuddenEndGuard::SuddenEndGuard(std::function<void()> save) : save_(std::move(save)) {
  save_at_exit = &save_;
  std::atexit(save_if_guarded);
#ifdef SIGHUP
  // Under nohup it stays ignored.
  if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN)
    std::signal(SIGHUP, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);  // the terminal or the display may go first
#endif
}

SuddenEndGuard::~SuddenEndGuard() {
  save_at_exit = nullptr;
}

}  // namespace pd
