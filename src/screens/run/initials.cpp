#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/text.hpp"
#include "play/session.hpp"
#include "scene/effects/effects.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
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
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void start_with(Player player);
  void sign();
  bool has_next() const { return player_ == 0 && signers_ > 1; }
  bool take_typing();
  void offer_letters(Rect& area);
  void draw_signature(Canvas& canvas, Rect area) const;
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
  if (cursor_ == initials_length) return;
  letters_[cursor_++] = letter;
  sign();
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

// At the foot of `area`, which is left with the rest.
void InitialsScreen::offer_letters(Rect& area) {
  constexpr std::size_t rows = initials_alphabet.size() / letters_per_row;
  constexpr double gap = 10;
  const double pitch = input.target(82) + gap;
  const Rect grid = middle_of(cut_bottom(area, rows * pitch - gap, 20),
                              letters_per_row * pitch - gap, rows * pitch);
  for (std::size_t i = 0; i < initials_alphabet.size(); ++i) {
    const Rect row = row_of(grid, i / letters_per_row, rows, gap);
    if (menu_.at(column_of(row, i % letters_per_row, letters_per_row, gap))
            .button(initials_alphabet.substr(i, 1))) {
      enter(initials_alphabet[i]);
    }
  }
}

void InitialsScreen::update() {
  const std::size_t entered = cursor_;
  const bool typing = take_typing();
  menu_.begin(!typing);
  Rect rest = page_of(input).above_footer();
  const Rect buttons = cut_bottom(rest, input.target(66), input.space(34, 14));
  offer_letters(rest);
  menu_.at(rest).picture(
      [this](Canvas& canvas, const Widget& widget) { draw_signature(canvas, widget.rect); });
  menu_.shelf(buttons, {.item_width = 300, .gap = 20});
  if (menu_.enabled_if(cursor_ > 0).button(tr("Erase"))) erase();
  const bool done = menu_.button(has_next() ? tr("Next") : tr("Done"));
  if ((done && !has_next()) || menu_.back_pressed()) screens.close();
  menu_.focus_by_default();
  if (typing || (cursor_ == initials_length && entered < cursor_)) menu_.take_focus();
  menu_.end();
  if (done && has_next()) {
    start_with(1);
    turn_page();
  }
}

// At each letter, so that closing the page loses none.
void InitialsScreen::sign() {
  std::string& initials = initials_[player_];
  initials.clear();
  for (const std::string& letter : letters_) initials += letter;
  (player_ == 0 ? profile.settings.initials : profile.settings.initials_2) = initials;
  const auto& [first, second] = initials_;
  const std::string signature = is_for_two(table_) ? joined_initials(first, second) : first;
  if (!entry_.run.empty()) profile.change(SignScore{table_, entry_.run, signature});
}

void InitialsScreen::draw_behind(Canvas& canvas) {
  if (behind_ == nullptr) return Screen::draw_behind(canvas);
  behind_->draw_as_horizon(canvas);
}

void InitialsScreen::draw_signature(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  draw_text(canvas, in_capitals(tr("Type or pick your initials")),
            cut_bottom(area, 40, input.space(24, 10)), caption_style(canvas, Align::centre));
  const Rect slots = middle_of(cut_bottom(area, 170, input.space(36, 10)), 470, 170);
  draw_text(canvas, number_text(entry_.points), cut_bottom(area, 64),
            {.size = 44, .bold = true, .align = Align::centre});
  draw_text(
      canvas, in_capitals(tr("High score")), area,
      {.size = 84, .color = palette.gold, .bold = true, .align = Align::centre, .spacing = 14},
      Anchor::bottom);
  for (std::size_t i = 0; i < initials_length; ++i) {
    const Rect slot = column_of(slots, i, initials_length, 25);
    draw_plate(canvas, slot, i == cursor_ ? 0.5 + 0.3 * std::sin(input.screen_seconds * 4) : 0);
    draw_text(canvas, letters_[i], slot,
              {.size = 120,
               .color = i < cursor_ ? palette.gold : palette.text_dim,
               .bold = true,
               .align = Align::centre});
  }
  if (signers_ < 2) return;
  Rect who{slots.x - 380, slots.y, 360, slots.height};
  draw_text(canvas, in_capitals(tr("Player {number}", {{"number", player_ + 1}})),
            cut_bottom(who, 44),
            {.size = 34,
             .color = player_color(palette, player_),
             .bold = true,
             .align = Align::centre,
             .spacing = 4});
  draw_figure(canvas, player_ == 0 ? Figure::satellite : Figure::partner, who.centre(), 52,
              input.screen_seconds);
}

}  // namespace

std::unique_ptr<Screen> make_initials_screen(Context& context, std::string table,
                                             const std::string& replay, Session* behind) {
  return std::make_unique<InitialsScreen>(context, std::move(table), replay, behind);
}

}  // namespace pd
