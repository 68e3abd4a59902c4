#include "scene/hud/banner.hpp"

#include "gfx/curves.hpp"
#include "sim/world.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double title_seconds = 2.6;
constexpr double reading_seconds_per_letter = 0.05;
constexpr double max_banner_seconds = 6;
constexpr double title_y = 184;

Text wave_title(const World& world) {
  const auto count = std::ssize(world.level->waves);
  const Waves& waves = world.waves;
  for (const EnemyInfo& info : enemy_table()) {
    if (info.is_boss() && current_wave(world).*info.count.value > 0) return tr(info.title);
  }
  if (waves.round > 0 && !world.level->endless) return tr("Extra wave");
  if (waves.index + 1 == count && count > 1 && !world.level->endless) return tr("Final wave");
  return tr("Wave {wave}", {{"wave", wave_number(world)}});
}

Text wave_message(const World& world) {
  if (world.waves.round == 0) return tr_content(*world.level, current_wave(world).banner);
  const bool short_of_points = world.score.points < clear_score_of(world) && !world.level->endless;
  return short_of_points ? points_missing_text(world) : Text{};
}

}  // namespace

std::int64_t wave_number(const World& world) {
  return world.waves.round * std::ssize(world.level->waves) + world.waves.index + 1;
}

Text points_missing_text(const World& world) {
  return tr(plural("{n} more point to clear the level", "{n} more points to clear the level",
                   clear_score_of(world) - world.score.points));
}

void draw_wave_banner(Canvas& canvas, const World& world) {
  const double age = to_seconds(world.tick - world.waves.start_tick);
  const Text message = wave_message(world);
  const auto letters = static_cast<double>(message.view().size());
  const double life =
      std::min(title_seconds + letters * reading_seconds_per_letter, max_banner_seconds);
  if (age >= life || world.outcome != Outcome::playing) return;

  const Palette& palette = canvas.palette();
  const auto fading = canvas.with_opacity(settled(age / 0.35) * smooth_step(life, life - 0.5, age));
  const double x = layout_rect.centre().x;
  const double opened = settled(age / 0.8);
  const double width = canvas.text(in_capitals(wave_title(world)), {x, title_y},
                                   {.size = 54,
                                    .color = palette.text,
                                    .bold = true,
                                    .align = Align::centre,
                                    .spacing = 30 - 20 * opened});
  for (const double side : {-1.0, 1.0}) {
    const Vec2 inner{x + side * (width / 2 + 34), title_y};
    canvas.streak({inner, 3, palette.accent},
                  {inner + Vec2{side * 230 * opened, 0}, 1.5, faded(palette.accent, 0)});
    canvas.glow(inner, 13, palette.accent);
  }
  canvas.paragraph(message, {x, title_y + 54},
                   {.size = 29,
                    .color = faded(palette.gold, settled((age - 0.25) / 0.5)),
                    .align = Align::centre,
                    .spacing = 0.6,
                    .max_width = 1200},
                   36, 2);
}

}  // namespace pd
