#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <variant>

#include "platform/page.hpp"
#include "profile/settings_keys.hpp"
#include "scene/scene.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

enum class OptionsPage : std::uint8_t { play, picture, sound, access };

constexpr std::array<std::string_view, 4> options_pages{"Play", "Picture", "Sound",
                                                        "Accessibility"};
constexpr std::array<std::string_view, 3> difficulty_choices{"Easy", "Normal", "Hard"};
constexpr std::array<std::string_view, 4> quality_choices{"Automatic", "Low", "Medium", "High"};
constexpr std::array frame_caps{0, 30, 60, 90, 120, 144, 165, 240, 360};

constexpr Rect options_tabs{page_body.x, page_body.y, 1060, 60};
constexpr Rect options_rows{page_body.x, page_body.y + 92, 1060, page_body.height - 92};
constexpr Rect options_sample{1260, options_rows.y, 540, 582};

struct SampleFigure {
  std::variant<Figure, EnemyKind> figure;
  std::string_view name;
  double radius;
};

constexpr std::array<SampleFigure, 9> sample_figures{{{Figure::satellite, "YOU", 36},
                                                      {EnemyKind::bomb, "BOMB", 26},
                                                      {EnemyKind::dart, "DART", 26},
                                                      {EnemyKind::armoured, "ARMOURED", 30},
                                                      {EnemyKind::cluster, "CLUSTER", 30},
                                                      {EnemyKind::missile, "MISSILE", 28},
                                                      {EnemyKind::turret, "TURRET", 34},
                                                      {Figure::bolt, "ENEMY SHOT", 16},
                                                      {Figure::marker, "ENEMY AIM", 22}}};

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
    const OptionsPage page = page_;
    offer_tabs();
    menu_.column(options_rows);
    if (page == OptionsPage::play) offer_play(profile.settings);
    if (page == OptionsPage::picture) offer_picture(profile.settings);
    if (page == OptionsPage::sound) offer_sound(profile.settings);
    if (page == OptionsPage::access) offer_access(profile.settings);
    if (menu_.back()) screens.close();
    menu_.end();
  }

  void draw(Canvas& canvas) override {
    draw_page_heading(canvas, "OPTIONS");
    draw_sample(canvas);
    menu_.draw(canvas);
  }

 private:
  void offer_tabs() {
    constexpr double gap = 10;
    constexpr double pitch = (options_tabs.width + gap) / options_pages.size();
    Rect rect{options_tabs.x, options_tabs.y, pitch - gap, options_tabs.height};
    const MenuPresses& keys = input.controls.menu;
    bool arrived = false;
    for (std::size_t i = 0; i < options_pages.size(); ++i, rect.x += pitch) {
      const auto page = static_cast<OptionsPage>(i);
      const bool chosen = menu_.at(rect).tab(options_pages[i], page == page_);
      // Coming up from the rows lands on the first tab, and belongs on the open one.
      arrived = arrived || (menu_.has_focus() && (keys.up || keys.down));
      if (arrived && page == page_) menu_.take_focus();
      if (chosen || (menu_.has_focus() && (keys.left || keys.right))) page_ = page;
    }
  }

  template <class Enum>
  void offer_choice(std::string_view label, Enum& value, std::span<const std::string_view> names) {
    int index = static_cast<int>(value);
    menu_.choice(label, index, names);
    value = static_cast<Enum>(index);
  }

  void offer_play(Settings& settings) {
    offer_choice("Difficulty", settings.difficulty, difficulty_choices);
    menu_.hint("For your next run. Each difficulty has its own high scores.");
    menu_.toggle("Dodge hints", settings.cue);
    menu_.hint("Marks on your orbit show whether it is safe to boost, cruise or brake.");
    menu_.toggle("Aim assist", settings.aim_assist);
    menu_.hint("Eases a stick or the arrow keys toward a shot that will hit.");
    menu_.toggle("Left-handed touch", settings.left_handed);
    menu_.hint("On a touch screen the left thumb aims, and the right boosts and brakes.");
    if (menu_.slider("Rumble", settings.rumble_percent)) try_rumble();
    menu_.hint("How hard a gamepad shakes.");
    menu_.slider("Dead zone", settings.dead_zone_percent, {min_dead_zone, max_dead_zone, 5});
    menu_.hint("How far a stick or trigger moves before it counts. Raise it if the aim drifts.");
    if (menu_.button("Controls")) screens.open(make_controls_screen(context));
    menu_.hint("Choose the keys and buttons for every action.");
    if (menu_.button("Set up a stick")) screens.open(make_stick_setup_screen(context));
    menu_.hint("For an arcade stick or a joystick that the game does not know.");
  }

  void offer_picture(Settings& settings) {
    menu_.toggle("Fullscreen", settings.fullscreen);
    menu_.hint("Alt+Enter switches this on any screen.");
    if (!is_in_page()) {
      menu_.toggle("Vsync", settings.vsync);
      menu_.hint("Waits for the monitor, so the picture never tears.");
    }
    const int cap = settings.frame_cap;
    const int step = menu_.stepper("Frame cap", cap == 0 ? "Monitor" : fmt::format("{} fps", cap));
    if (step != 0) settings.frame_cap = next_frame_cap(cap, step);
    menu_.hint("Fewer frames use less power. The game's speed does not change.");
    offer_choice("Effects", settings.quality, quality_choices);
    menu_.hint("Automatic drops decoration when frames are missed, and never a threat.");
  }

  void offer_sound(Settings& settings) {
    menu_.slider("Master volume", settings.master_volume_percent, {.step = 5});
    menu_.hint("Every sound has a twin on the screen, so silence loses nothing.");
    menu_.slider("Music", settings.music_volume_percent, {.step = 5});
    menu_.slider("Sound effects", settings.effects_volume_percent, {.step = 5});
  }

  void offer_access(Settings& settings) {
    menu_.toggle("Large layout", settings.large_layout);
    menu_.hint("Larger text and buttons. A phone always has them.");
    menu_.toggle("Colour-blind palette", settings.colour_blind_palette);
    menu_.hint("Recolours the threats for red-green and blue-yellow colour blindness.");
    menu_.toggle("High contrast", settings.high_contrast);
    menu_.hint("A black sky, heavier outlines and brighter text.");
    menu_.slider("Screen shake", settings.shake_percent);
    menu_.slider("Flashes", settings.flash_percent);
    menu_.hint("At any setting the screen flashes at most three times a second.");
    menu_.slider("Game speed", settings.game_speed_percent, {.low = 50});
    menu_.hint("Slows everything alike. Scores are marked as assisted.");
    menu_.toggle("Auto-fire", settings.auto_fire);
    menu_.hint("The gun fires without a button held. Scores are marked as assisted.");
    menu_.toggle("Lead marker", settings.lead_marker);
    menu_.hint("Shows where to aim to hit a moving target. Scores are marked as assisted.");
    menu_.toggle("One-button mode", settings.one_button);
    menu_.hint("The gun and decoy work by themselves. Any one button works throttle and menus.");
  }

  void try_rumble() {
    feedback.requests.rumble.fill({profile.settings.rumble_percent / 100.0, 0.15});
  }

  // Shows what the picture options do to the things that must be told apart.
  void draw_sample(Canvas& canvas) const {
    draw_plate(canvas, options_sample);
    const Vec2 cell{(options_sample.width - 30) / 3, (options_sample.height - 30) / 3};
    for (std::size_t i = 0; i < sample_figures.size(); ++i) {
      const SampleFigure& sample = sample_figures[i];
      const Vec2 corner = Vec2{options_sample.x, options_sample.y} + 15.0;
      const std::size_t row = i / 3;
      const Vec2 at = corner + cell * (Vec2{i % 3, row} + Vec2{0.5, 0.42});
      std::visit(
          [&](auto figure) {
            draw_figure(canvas, figure, at, sample.radius, input.screen_seconds);
          },
          sample.figure);
      if (!input.large)
        canvas.text(sample.name, at + Vec2{0, 72}, caption_style(canvas, Align::centre));
    }
  }

  Menu menu_{input, feedback};
  OptionsPage page_ = OptionsPage::play;
};

}  // namespace

std::unique_ptr<Screen> make_options_screen(Context& context) {
  return std::make_unique<OptionsScreen>(context);
}

}  // namespace pd
