#include "scene/shells/shells.hpp"

#include <algorithm>
#include <array>

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double shell_radius = 11;
constexpr double lob_dot_spacing = 24;
constexpr double lob_bow = 0.2;  // of its length
constexpr double shell_trail_seconds = 0.4;
constexpr std::size_t max_shell_xrays = 4;

// A fat, finned round, with a band in the colour of its ring.
void paint_shell(Brush& brush, const Sprite& /*sprite*/) {
  const double body =
      std::min(circle_distance(brush.p, {0.3, 0}, 0.8),
               mirrored_distance(brush.p, {{0.3, 0}, {0.05, 0.75}, {-1.2, 0.16}, {-1.2, 0}}));
  const double fins =
      mirrored_distance(brush.p, {{-0.6, 0}, {-1.15, 0.7}, {-1.55, 0.7}, {-1.35, 0}});
  brush.halo(std::min(body, fins), 0.45, 0.7);
  brush.fill(fins, mixed(brush.color, white, 0.3));
  brush.hull(body, 1);
  brush.fill(std::max(body, std::abs(brush.p.x - 0.25) - 0.17), rgb(0xffe28a));
}

constexpr Shape shell_shape{paint_shell, {2, 1.35}, 24};

// From 0 at both ends to 1 at the top.
double lob_height(double share) {
  return 4 * share * (1 - share);
}

// Height is drawn across the line of flight and up the screen, or a lob would look flat.
Vec2 lob_point(Vec2 from, Vec2 to, double share) {
  const Vec2 across = left_of(to - from);
  const bool upward = from.x < 0;
  return from + (to - from) * share + across * ((upward ? lob_bow : -lob_bow) * lob_height(share));
}

void draw_shell(const Frame& frame, const Shell& shell) {
  Canvas& canvas = frame.canvas;
  const double flown = flight_share(frame, shell);
  const auto point_at = [&](double share) {
    return lob_point(shell.origin, shell.mark.point, share);
  };
  const Color color = frame.palette().turret;

  // Space is too dark for a shadow alone, so it has a rim, and a plumb line from the shell.
  const Vec2 under = shell.position(frame.alpha - 1);
  const Vec2 at = point_at(flown);
  canvas.disc(under, 10, faded(black, 0.6));
  canvas.ring(under, 10, {1.5, faded(color, 0.65)});
  canvas.streak({under, 1.2, faded(color, 0.3)}, {at, 1.2, faded(color, 0)});

  const double behind = std::min(flown, shell_trail_seconds / to_seconds(shell.flight_ticks));
  std::array<TrailPoint, 9> trail;
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const double back = static_cast<double>(i) / (trail.size() - 1);
    trail[i] = {
        point_at(flown - behind * back), 9 - 7 * back,
        additive(faded(mixed(frame.palette().gold, color, settled(back)), 0.8 * (1 - back)))};
  }
  canvas.trail(trail);
  draw_shell_figure(canvas, at, shell_radius * (0.8 + 0.9 * lob_height(flown)),
                    direction_of(point_at(flown + 0.01) - at));
}

}  // namespace

double countdown_share(const Frame& frame, const Turret& gun) {
  const double left = gun.countdown->ticks_left + 1 - frame.alpha;
  return saturated(1 - left / std::max(1, to_ticks(frame.world.level->shell.warning_seconds)));
}

double flight_share(const Frame& frame, const Shell& shell) {
  return saturated(1 - (shell.mark.ticks + 1 - frame.alpha) / shell.flight_ticks);
}

void draw_lob(const Frame& frame, Vec2 from, Vec2 to, double share, double strength) {
  const int dots = static_cast<int>(glm::distance(from, to) / lob_dot_spacing);
  const Color color =
      faded(frame.palette().turret, frame.canvas.options().high_contrast ? 1 : strength);
  for (int dot = std::max(2, static_cast<int>(share * dots) + 1); dot < dots; ++dot) {
    const double along = 1.0 * dot / dots;
    frame.canvas.disc(lob_point(from, to, along), 1.5 + 1.3 * lob_height(along), color);
  }
}

void draw_shells(const Frame& frame) {
  for (const Shell& shell : frame.world.shells) draw_shell(frame, shell);
}

void draw_shell_figure(Canvas& canvas, Vec2 at, double radius, Vec2 heading) {
  draw_sprite(canvas, {&shell_shape, canvas.palette().turret}, at, radius, heading);
}

// The satellite's way to each mark, which it reaches just as the shell does.
void draw_shell_xrays(const Frame& frame, Callouts& callouts) {
  const World& world = frame.world;
  const Palette& palette = frame.palette();
  std::size_t shown = 0;
  const auto explain = [&](const Mark& mark, Player target, const Text& words) {
    if (++shown > max_shell_xrays) return;
    draw_predicted_path(frame.canvas, target_path(world, target), to_seconds(mark.ticks), target);
    if (shown > 1) return;
    const Vec2 out = direction_of(mark.point);
    callouts.add(words, mark.point, -out, palette.turret);
    callouts.add(tr("The ring harms only their side"), mark.point + left_of(out) * mark.radius,
                 left_of(out) + out, palette.gold);
  };
  for (const Turret& gun : world.turrets) {
    if (!gun.countdown) continue;
    explain(gun.countdown->mark, gun.target,
            tr("Fires at this spot in {time}",
               {{"time", seconds_text(to_seconds(gun.countdown->ticks_left))}}));
  }
  for (const Shell& shell : world.shells) {
    explain(shell.mark, shell.target,
            tr("Bursts in {time}", {{"time", seconds_text(to_seconds(shell.mark.ticks))}}));
  }
}

}  // namespace pd
