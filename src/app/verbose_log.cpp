#include "app/verbose_log.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "io/text.hpp"
#include "screens/context.hpp"
#include "screens/game.hpp"

namespace pd {

void VerboseLog::say(std::string_view subject, std::string_view text) const {
  if (!on_) return;
  std::fputs(fmt::format("{}: {}\n", subject, printable(text)).c_str(), stderr);
  std::fflush(stderr);
}

void VerboseLog::follow_details(const Game& game, Viewport viewport) {
  const auto follow_one = [this](std::string_view subject, std::string& last,
                                 std::string_view now) {
    if (now == last) return;
    last = now;
    say(subject, now);
  };
  const Context& context = game.context();
  const Vec2 middle = viewport.layout_to_pixel(context.feedback.focused_rect.centre());
  follow_one("focus at", focus_at_, fmt::format("{:.0f},{:.0f}", middle.x, middle.y));
  follow_one("notice", notice_, context.feedback.notices.showing());
  if (const World* world = context.screens.top().world()) {
    constexpr std::array throttles{"cruise", "boost", "brake"};
    follow_one("throttle", throttle_,
               throttles[static_cast<std::size_t>(world->satellites[0].throttle)]);
  }
}

void VerboseLog::follow(const Game& game, int width, int height) {
  if (!on_) return;
  if (const std::array size{width, height}; size != size_) {
    size_ = size;
    say("size", fmt::format("{}x{}", width, height));
  }
  if (game.context().feedback.focused_label != focus_) {
    focus_ = game.context().feedback.focused_label;
    say("focus", focus_);
  }
  follow_details(game, {width, height});
  if (game.screen_name() != screen_) {
    screen_ = game.screen_name();
    say("screen", screen_);
  }
  const World* world = game.context().screens.top().world();
  if (world == nullptr) return;
  const Score& now = world->score;
  const std::array<std::int64_t, 3> score{now.points, now.shots_fired, now.kills};
  if (score != score_) {
    score_ = score;
    say("score", fmt::format("points {}, shots {}, kills {}", score[0], score[1], score[2]));
  }
}

}  // namespace pd
