#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/text.hpp"
#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::size_t initials_length = 3;
constexpr std::size_t letters_per_row = 12;

// Letters are typed, or picked from a grid by any device. They replace the last ones used. Two
// players sign one after the other.
class InitialsScreen final : public Screen {
 public:
  InitialsScreen(Context& shared, ScoreTableId table, const std::string& replay, Session* behind);

  std::string_view name() const override { return "initials"; }
  void update() override;
  void on_close() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  void start_with(Player player);
  void keep_letters();
  bool has_next() const { return player_ == 0 && signers_ > 1; }
  bool take_typing();
  void offer_letters();
  void enter(char letter);
  void erase();

  Session* behind_;
  ScoreTableId table_;
  ScoreEntry entry_;
  std::array<std::string, max_players> initials_;
  int signers_ = 1;
  Player player_ = 0;
  Menu menu_{input, feedback};
  std::array<std::string, initials_length> letters_;  // one from the settings may be several bytes
  std::size_t cursor_ = 0;
};

InitialsScreen::InitialsScreen(Context& shared, ScoreTableId table, const std::string& replay,
                               Session* behind)
    : Screen(shared), behind_(behind), table_(std::move(table)) {
  if (const auto place = profile.scores().place_of(table_, replay)) {
    entry_ = profile.scores().top(table_)[*place];
  }
  initials_ = {entry_.initials};
  if (is_for_two(table_)) {
    initials_ = split_initials(entry_.initials);
    if (initials_[1] != pilot_initials) signers_ = 2;
  }
  start_with(0);
}

void InitialsScreen::start_with(Player player) {
  player_ = player;
  cursor_ = 0;
  std::string_view rest = initials_[player];
  for (std::string& letter : letters_) {
    letter = rest.empty() ? "A" : first_characters(rest, 1);
    rest.remove_prefix(std::min(letter.size(), rest.size()));
  }
}

void InitialsScreen::enter(char letter) {
  if (cursor_ < initials_length) letters_[cursor_++] = letter;
}

void InitialsScreen::erase() {
  if (cursor_ > 0) --cursor_;
}

// True if the keyboard was used for letters, which must not also move the focus.
bool InitialsScreen::take_typing() {
  if (input.one_button) return false;  // the switch may be a letter key
  const Controls& controls = input.controls;
  if (controls.menu.erase) erase();
  for (const char letter : std::string(in_capitals(controls.typed))) {
    if (initials_alphabet.find(letter) == std::string_view::npos) continue;
    enter(letter);
    feedback.audio.play(InterfaceSound::adjust, static_cast<double>(cursor_) / initials_length);
  }
  return !controls.typed.empty() || controls.menu.lettered;
}

void InitialsScreen::offer_letters() {
  const double side = input.large ? large_target : 82;
  const double pitch = side + 10;
  const Vec2 first{960 - (letters_per_row * pitch - 10) / 2, input.large ? 544 : 560};
  for (std::size_t i = 0; i < initials_alphabet.size(); ++i) {
    const std::size_t row = i / letters_per_row;
    const Vec2 corner = first + Vec2{i % letters_per_row, row} * pitch;
    if (menu_.at({corner.x, corner.y, side, side}).button(initials_alphabet.substr(i, 1))) {
      enter(initials_alphabet[i]);
    }
  }
}

void InitialsScreen::update() {
  const std::size_t entered = cursor_;
  const bool typing = take_typing();
  menu_.begin(!typing);
  offer_letters();
  const double y = input.large ? 940 : 860;
  if (menu_.at({650, y, 300, 66}).enabled_if(cursor_ > 0).button("Erase")) erase();
  const bool done = menu_.at({970, y, 300, 66}).button(has_next() ? "Next" : "Done");
  if ((done && !has_next()) || menu_.back_pressed()) screens.close();
  menu_.focus_by_default();
  if (typing || (cursor_ == initials_length && entered < cursor_)) menu_.take_focus();
  menu_.end();
  if (done && has_next()) {
    keep_letters();
    start_with(1);
    turn_page();
  }
}

void InitialsScreen::keep_letters() {
  std::string& initials = initials_[player_];
  initials.clear();
  for (const std::string& letter : letters_) initials += letter;
  (player_ == 0 ? profile.settings.initials : profile.settings.initials_2) = initials;
}

void InitialsScreen::on_close() {
  keep_letters();
  const auto& [first, second] = initials_;
  const std::string signature = is_for_two(table_) ? joined_initials(first, second) : first;
  if (!entry_.run.empty()) profile.change(SignScore{table_, entry_.run, signature});
}

void InitialsScreen::draw_behind(Canvas& canvas) {
  if (behind_ == nullptr) return Screen::draw_behind(canvas);
  behind_->draw_as_horizon(canvas);
}

void InitialsScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const double middle = layout_rect.centre().x;
  canvas.text(
      "HIGH SCORE", {middle, 140},
      {.size = 84, .color = palette.gold, .bold = true, .align = Align::centre, .spacing = 14});
  canvas.text(points_text(entry_.points), {middle, 228},
              {.size = 44, .bold = true, .align = Align::centre});
  for (std::size_t i = 0; i < initials_length; ++i) {
    const Rect slot{middle - 235 + 165 * static_cast<double>(i), 295, 140, 170};
    const bool next = i == cursor_;
    draw_plate(canvas, slot, next ? 0.5 + 0.3 * std::sin(input.screen_seconds * 4) : 0);
    canvas.text(letters_[i], slot.centre(),
                {.size = 120,
                 .color = i < cursor_ ? palette.gold : palette.text_dim,
                 .bold = true,
                 .align = Align::centre});
  }
  if (signers_ > 1) {
    const Vec2 at{middle - 400, 356};
    draw_figure(canvas, player_ == 0 ? Figure::satellite : Figure::partner, at, 52,
                input.screen_seconds);
    canvas.text(player_ == 0 ? "PLAYER 1" : "PLAYER 2", at + Vec2{0, 92},
                {.size = 34,
                 .color = player_ == 0 ? palette.player : palette.partner,
                 .bold = true,
                 .align = Align::centre,
                 .spacing = 4});
  }
  canvas.text("TYPE OR PICK YOUR INITIALS", {middle, 512}, caption_style(canvas, Align::centre));
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_initials_screen(Context& context, std::string table,
                                             const std::string& replay, Session* behind) {
  return std::make_unique<InitialsScreen>(context, std::move(table), replay, behind);
}

}  // namespace pd
