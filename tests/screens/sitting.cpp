#include "screens/sitting.hpp"

#include "gfx/screenshot.hpp"
#include "io/disk.hpp"
#include "screens/layout_check.hpp"
#include "support/example_campaign.hpp"
#include "text/language.hpp"
#include "text/tr.hpp"

namespace pd::test {
Sitting::Sitting() {
  launch.resource_dir = source_dir();
  launch.fonts = binary_dir() / "share/planetary-defense/fonts";
  launch.data_dir = data_dir();
  launch.saves_in_background = false;
  launch.entropy = 1;
  launch.now = [] { return christmas_2026; };
}

Sitting::~Sitting() = default;

void Sitting::replace_arcade_levels(std::string_view body) {
  launch.resource_dir = scratch_.path() / "resources";
  for (const std::string name : {"1-orbit", "2-moon", "3-seeker"}) {
    put_bytes(launch.resource_dir / "levels" / (name + ".toml"),
              "name = \"" + name + "\"\n" + std::string(body));
  }
  for (const RuleFile& file : example_campaign_files()) {
    put_bytes(campaign_folder(launch.resource_dir) / file.name, file.text);
  }
}

void Sitting::add_builds_to_campaign() const {
  for (const RuleFile& file : example_build_files())
    put_bytes(campaign_folder(launch.resource_dir) / file.name, file.text);
}

bool Sitting::choose_daily_run() {
  if (!choose("CAMPAIGN") || !choose("Daily run")) return false;
  wait_for_calm();
  frame(pressing(&MenuPresses::confirm));
  return screen() == "play";
}

std::filesystem::path Sitting::save_level(std::string_view body) const {
  std::filesystem::path path = scratch_.path() / "test.toml";
  put_bytes(path, "name = \"Test\"\n" + std::string(body));
  return path;
}

void Sitting::start(Opening opening, std::string subject) {
  launch.opening = opening;
  launch.subject = std::move(subject);
  game_ = std::make_unique<Game>(launch, settings, audio);
}

void Sitting::start_level(std::string_view body) {
  start(Opening::level, to_utf8(save_level(body)));
}

void Sitting::quit() {
  game_->save_on_exit();
  settings = game_->settings();
  game_.reset();
}

Requests Sitting::frame(const Controls& controls, double seconds) {
  return game_->update(controls, {}, seconds);
}

void Sitting::wait(double seconds, const Controls& controls) {
  for (auto frames = std::lround(seconds / frame_seconds); frames > 0; --frames) frame(controls);
}

bool Sitting::wait_for(std::string_view name, double seconds) {
  for (auto frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
    if (screen() == name) break;
    frame();
  }
  return screen() == name;
}

// It looks in English. A label that was put into words earlier, as a question's are, stays
// translated.
bool Sitting::find(std::string_view label) {
  constexpr int most_lines = 80;
  constexpr int widest_line = 12;
  const Text translated = tr(Phrase({}, label, {}, 0));
  std::optional<LanguageScope> in_english(english());
  for (int line = 0; line < most_lines; ++line) {
    frame({}, 0);
    // Sideways keys would change a choice, and each choice has a line to itself.
    const std::string& focused = context().feedback.focused_label;
    const bool is_choice = focused == "Difficulty" || focused == "Table" ||
                           focused.starts_with("Version") || focused.starts_with("Day");
    for (int press = 0; press < 2 * widest_line; ++press) {
      if (focused == label || focused == translated.view()) {
        in_english.reset();
        frame({}, 0);
        return true;
      }
      if (!is_choice)
        frame(pressing(press < widest_line ? &MenuPresses::right : &MenuPresses::left), 0);
    }
    frame(pressing(&MenuPresses::down));
  }
  return false;
}

void Sitting::wait_for_calm() {
  for (int frames = 0; frames < 600 && context().feedback.awaits_calm; ++frames) frame();
}

bool Sitting::choose(std::string_view label) {
  if (!find(label)) return false;
  wait_for_calm();
  frame(pressing(&MenuPresses::confirm));
  return true;
}

bool Sitting::reach_results(std::string_view name) {
  if (!wait_for(name)) return false;
  wait(3);
  return screen() == name;
}

Offscreen& Sitting::offscreen() {
  if (!offscreen_) {
    offscreen_ = std::make_unique<Offscreen>(160, 90, *launch.fonts);
  }
  return *offscreen_;
}

std::vector<std::uint8_t> Sitting::picture() {
  game_->draw(offscreen().begin_frame());
  return offscreen_->end_frame().rgb;
}

std::vector<std::uint8_t> Sitting::page_picture() {
  context().screens.top().draw(offscreen().begin_frame());
  return offscreen_->end_frame().rgb;
}

std::vector<std::string> Sitting::words_shown() {
  Sketch sketch;
  offscreen().begin_frame().watch(&sketch);
  game().draw(offscreen().canvas());
  offscreen().canvas().watch(nullptr);
  std::vector<std::string> words;
  for (const Sketch::Mark& mark : sketch.marks) {
    if (mark.drawn.kind == Drawn::Kind::text) words.push_back(mark.text);
  }
  return words;
}

void Sitting::draw() {
  game_->draw(offscreen().begin_frame());
  offscreen_->canvas().end_frame();
}

}  // namespace pd::test
