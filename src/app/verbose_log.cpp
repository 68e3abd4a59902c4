#include "app/verbose_log.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "app/commands/trace.hpp"
#include "io/text.hpp"
#include "screens/context.hpp"
#include "screens/game.hpp"

namespace pd {

void VerboseLog::say(std::string_view subject, std::string_view text) const {
  if (!on_) return;
  std::fputs(fmt::format("{}: {}\n", subject, printable(text)).c_str(), stderr);
  std::fflush(stderr);
}

void VerboseLog::follow(const Game& game, Viewport viewport) {
  if (!on_) return;
  const auto follow_one = [this](std::string_view subject, std::string& last,
                                 std::string_view now) {
    if (now == last) return;
    last = now;
    say(subject, now);
  };
  const Context& context = game.context();
  const Vec2 middle = viewport.layout_to_pixel(context.feedback.focused_rect.centre());
  follow_one("size", size_, fmt::format("{}x{}", viewport.width, viewport.height));
  follow_one("focus", focus_, context.feedback.focused_label);
  follow_one("focus at", focus_at_, fmt::format("{:.0f},{:.0f}", middle.x, middle.y));
  follow_one("notice", notice_, context.feedback.notices.showing());
  const World* world = context.screens.top().world();
  if (world != nullptr) {
    follow_one("throttle", throttle_,
               throttle_names[static_cast<std::size_t>(world->satellites[0].throttle)]);
  }
  follow_one("screen", screen_, game.screen_name());
  if (world == nullptr) return;
  const Score& score = world->score;
  follow_one(
      "score", score_,
      fmt::format("points {}, shots {}, kills {}", score.points, score.shots_fired, score.kills));
}

}  // namespace pd
