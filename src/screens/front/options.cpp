#include <algorithm>
#include <array>
#include <variant>

#include "platform/host.hpp"
#include "platform/page.hpp"
#include "profile/settings_keys.hpp"
#include "scene/scene.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

enum class OptionsTab : std::uint8_t { play, picture, sound, access };

constexpr std::array options_tabs{in_context("options", "Play"), phrase("Picture"), phrase("Sound"),
                                  phrase("Accessibility")};
constexpr std::array quality_choices{phrase("Automatic"), phrase("Low"), phrase("Medium"),
                                     phrase("High")};
constexpr std::array frame_caps{0, 30, 60, 90, 120, 144, 165, 240, 360};

struct SampleFigure {
  std::variant<Figure, EnemyKind> figure;
  Phrase name;
  double radius;
};

constexpr std::array<SampleFigure, 9> sample_figures{{{Figure::satellite, phrase("You"), 36},
                                                      {EnemyKind::bomb, phrase("Bomb"), 26},
                                                      {EnemyKind::dart, phrase("Dart"), 26},
                                                      {EnemyKind::armoured, phrase("Armoured"), 30},
                                                      {EnemyKind::cluster, phrase("Cluster"), 30},
                                                      {EnemyKind::missile, phrase("Missile"), 28},
                                                      {EnemyKind::turret, phrase("Turret"), 34},
                                                      {Figure::bolt, phrase("Enemy shot"), 16},
                                                      {Figure::marker, phrase("Enemy aim"), 22}}};

// The file may hold a cap that is not on the list.
int next_frame_cap(int cap, int step) {
  if (step > 0) {
    const auto* above = std::upper_bound(frame_caps.begin(), frame_caps.end(), cap);
    return above == frame_caps.end() ? frame_caps.front() : *above;
  }
  const auto* here = std::lower_bound(frame_caps.begin(), frame_caps.end(), cap);
  return here == frame_caps.begin() ? frame_caps.back() : *(here - 1);
}

class OptionsScreen : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "options"; }

  void update() override {
    menu_.begin();
    Rect body = menu_.page(tr("Options"));
    Rect sample = cut_right(body, input.space(540, 400), input.space(80, 50));
    const auto tab = static_cast<OptionsTab>(tab_);
    const Rect tabs = cut_top(body, input.target(60), input.space(32, 16));
    menu_.tabs(tabs, tab_, options_tabs);
    menu_.list(body);
    if (tab == OptionsTab::play) offer_play(profile.settings);
    if (tab == OptionsTab::picture) offer_picture(profile.settings);
    if (tab == OptionsTab::sound) offer_sound(profile.settings);
    if (tab == OptionsTab::access) offer_access(profile.settings);
    cut_top(sample, body.y - sample.y);
    menu_.at(cut_top(sample, 582)).picture([this](Canvas& canvas, const Widget& widget) {
      draw_sample(canvas, widget.rect);
    });
    if (menu_.back()) screens.close();
    if (menu_.in_footer().button(tr("Language"))) screens.open(make_languages_screen(context));
    if (menu_.in_footer().button(tr("Profile"))) screens.open(make_transfer_screen(context));
    menu_.hint(tr("Export or import your scores, levels and options."));
    menu_.end();
  }

  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void offer_play(Settings& settings) {
    choose_difficulty(menu_, settings.difficulty);
    menu_.hint(tr("For your next run. Each difficulty has its own high scores."));
    menu_.toggle(tr("Dodge hints"), settings.cue);
    menu_.hint(tr("Marks on your orbit show whether it is safe to boost, cruise or brake."));
    menu_.toggle(tr("Aim assist"), settings.aim_assist);
    menu_.hint(tr("Eases a stick or the arrow keys toward a shot that will hit."));
    menu_.toggle(tr("Left-handed touch"), settings.left_handed);
    menu_.hint(tr("On a touch screen the left thumb aims, and the right boosts and brakes."));
    if (host_.rumble) {
      if (menu_.slider(tr("Rumble"), settings.rumble_percent)) try_rumble();
      menu_.hint(tr("How hard a gamepad shakes."));
    }
    menu_.slider(tr("Dead zone"), settings.dead_zone_percent, {min_dead_zone, max_dead_zone, 5});
    menu_.hint(
        tr("How far a stick or trigger moves before it counts. Raise it if the aim drifts."));
    if (menu_.button(tr("Controls"))) screens.open(make_controls_screen(context));
    menu_.hint(tr("Choose the keys and buttons for every action."));
    if (!host_.gamepads) return;
    if (menu_.button(tr("Set up a stick"))) screens.open(make_stick_setup_screen(context));
    menu_.hint(tr("For an arcade stick or a joystick that the game does not know."));
  }

  void offer_picture(Settings& settings) {
    if (host_.fullscreen) {
      menu_.toggle(tr("Fullscreen"), settings.fullscreen);
      menu_.hint(tr("Alt+Enter switches this on any screen."));
    }
    if (!is_in_page()) {
      menu_.toggle(tr("Vsync"), settings.vsync);
      menu_.hint(tr("Waits for the monitor, so the picture never tears."));
    }
    const int cap = settings.frame_cap;
    const int step = menu_.stepper(
        tr("Frame cap"), cap == 0 ? tr("Monitor") : tr("{frames} fps", {{"frames", cap}}));
    if (step != 0) settings.frame_cap = next_frame_cap(cap, step);
    menu_.hint(tr("Fewer frames use less power. The game's speed does not change."));
    int quality = static_cast<int>(settings.quality);
    menu_.choice(tr("Effects"), quality, quality_choices);
    settings.quality = static_cast<QualitySetting>(quality);
    menu_.hint(tr("Automatic drops decoration when frames are missed, and never a threat."));
  }

  void offer_sound(Settings& settings) {
    menu_.slider(tr("Master volume"), settings.master_volume_percent, {.step = 5});
    menu_.hint(tr("Every sound has a twin on the screen, so silence loses nothing."));
    menu_.slider(tr("Music"), settings.music_volume_percent, {.step = 5});
    menu_.slider(tr("Sound effects"), settings.effects_volume_percent, {.step = 5});
  }

  void offer_access(Settings& settings) {
    menu_.toggle(tr("Large layout"), settings.large_layout);
    menu_.hint(tr("Larger text and buttons. A phone always has them."));
    menu_.toggle(tr("Colour-blind palette"), settings.colour_blind_palette);
    menu_.hint(tr("Recolours the threats for red-green and blue-yellow colour blindness."));
    menu_.toggle(tr("High contrast"), settings.high_contrast);
    menu_.hint(tr("A black sky, heavier outlines and brighter text."));
    menu_.slider(tr("Screen shake"), settings.shake_percent);
    menu_.slider(tr("Flashes"), settings.flash_percent);
    menu_.hint(tr("At any setting the screen flashes at most three times a second."));
    menu_.slider(tr("Game speed"), settings.game_speed_percent, {.low = 50});
    menu_.hint(tr("Slows everything alike. Scores are marked as assisted."));
    menu_.toggle(tr("Auto-fire"), settings.auto_fire);
    menu_.hint(tr("The gun fires without a button held. Scores are marked as assisted."));
    menu_.toggle(tr("Lead marker"), settings.lead_marker);
    menu_.hint(tr("Shows where to aim to hit a moving target. Scores are marked as assisted."));
    menu_.toggle(tr("One-button mode"), settings.one_button);
    menu_.hint(
        tr("The gun and decoy work by themselves. Any one button works throttle and menus."));
  }

  void try_rumble() {
    feedback.requests.rumble.fill({profile.settings.rumble_percent / 100.0, 0.15});
  }

  // Shows what the picture options do to the things that must be told apart.
  void draw_sample(Canvas& canvas, Rect plate) const {
    draw_plate(canvas, plate);
    const Rect inside = plate.grown(-15);
    const TextStyle style = caption_style(canvas, Align::centre);
    const Vec2 name_room{inside.width / 3 - 4, 56};
    const bool named = std::ranges::all_of(sample_figures, [&](const SampleFigure& sample) {
      return fit_text(canvas.ruler(), in_capitals(tr(sample.name)), name_room, style).whole;
    });
    for (std::size_t i = 0; i < sample_figures.size(); ++i) {
      const SampleFigure& sample = sample_figures[i];
      Rect cell = column_of(row_of(inside, i / 3, 3), i % 3, 3);
      if (named) {
        draw_text(canvas, in_capitals(tr(sample.name)), inset(cut_bottom(cell, 56, -26), 2, 0),
                  style);
      }
      const auto draw = [&](auto figure) {
        draw_figure(canvas, figure, cell.centre(), sample.radius, input.screen_seconds);
      };
      std::visit(draw, sample.figure);
    }
  }

  Menu menu_{input, feedback};
  HostAbilities host_ = host_abilities();
  int tab_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_options_screen(Context& context) {
  return std::make_unique<OptionsScreen>(context);
}

}  // namespace pd
