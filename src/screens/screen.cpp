#include "screens/screen.hpp"

#include <algorithm>

#include "screens/context.hpp"

namespace pd {

Screen::Screen(Context& shared)
    : context(shared),
      input(shared.input),
      feedback(shared.feedback),
      profile(shared.profile),
      starter(shared.starter),
      screens(shared.screens) {}

void Screen::turn_page() {
  context.input.screen_seconds = 0;
}

void Screen::draw_behind(Canvas& canvas) {
  context.backdrop.draw(canvas);
}

void ScreenStack::open(std::unique_ptr<Screen> screen) {
  opening_.push_back(std::move(screen));
}

void ScreenStack::close() {
  ++closing_;
}

void ScreenStack::replace(std::unique_ptr<Screen> screen) {
  close();
  open(std::move(screen));
}

void ScreenStack::close_all() {
  closing_ = screens_.size();
}

bool ScreenStack::apply() {
  const bool changed = closing_ > 0 || !opening_.empty();
  for (; closing_ > 0 && screens_.size() > 1; --closing_) {
    top().on_close();
    screens_.pop_back();
  }
  closing_ = 0;
  for (std::unique_ptr<Screen>& screen : opening_) screens_.push_back(std::move(screen));
  opening_.clear();
  return changed;
}

Screen& ScreenStack::under(const Screen& screen) const {
  const auto is_it = [&screen](const auto& other) { return other.get() == &screen; };
  return **(std::ranges::find_if(screens_, is_it) - 1);
}

const World* ScreenStack::world() const {
  for (auto screen = screens_.rbegin(); screen != screens_.rend(); ++screen) {
    if (const World* world = (*screen)->world()) return world;
  }
  return nullptr;
}

}  // namespace pd
