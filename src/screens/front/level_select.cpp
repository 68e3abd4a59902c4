#include <algorithm>
#include <utility>

#include "io/disk.hpp"
#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/front/level_card.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double card_gap = 30;
constexpr double card_width = (page_body.width - 2 * card_gap) / 3;
constexpr Rect more_levels_list{page_body.x, page_body.y, 900, 646};
constexpr Rect more_levels_card{1080, page_body.y, 720, 646};

std::string_view source_label(LevelSource source) {
  if (source == LevelSource::sector) return "Sector";
  if (source == LevelSource::boss) return "Boss";
  return source == LevelSource::user ? "Yours" : "Extra";
}

// Two pages: the three worlds of Arcade as cards, and every other level as a list.
class LevelSelectScreen final : public Screen {
 public:
  explicit LevelSelectScreen(Context& shared);

  std::string_view name() const override { return on_more_ ? "more levels" : "level select"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  Rect card_rect(std::size_t index) const;
  void list_more_levels();
  void list_stages_reached();
  bool offer_tabs();
  void offer_worlds();
  void offer_more_levels();
  void offer_extras(const LevelCard& card, Rect rect);
  bool can_edit() const { return !context.launch.kiosk && !input.one_button; }
  void edit(const std::optional<std::filesystem::path>& file);
  void play(const LevelCard& card);

  Menu menu_{input, feedback};
  bool on_more_ = false;
  std::vector<LevelCard> worlds_;
  std::size_t worlds_running_ = 0;  // they start a frame apart, as each has pictures to paint
  std::vector<double> glows_;
  std::vector<LevelCard> more_;
  std::size_t previewed_ = 0;
};

LevelSelectScreen::LevelSelectScreen(Context& shared) : Screen(shared) {
  for (const LevelEntry& entry : starter.arcade_levels) {
    worlds_.emplace_back(profile, starter, entry, static_cast<int>(worlds_.size()) + 1);
  }
  glows_.resize(worlds_.size());
}

Rect LevelSelectScreen::card_rect(std::size_t index) const {
  return {page_body.x + static_cast<double>(index) * (card_width + card_gap), page_body.y,
          card_width, input.large ? 500.0 : 570.0};
}

void LevelSelectScreen::on_show() {
  profile.refresh();
  if (on_more_) list_more_levels();
}

void LevelSelectScreen::list_more_levels() {
  more_.clear();
  for (LevelEntry& entry : list_levels(context.launch.resource_dir, context.launch.data_dir)) {
    if (entry.source != LevelSource::shipped)
      more_.emplace_back(profile, starter, std::move(entry));
  }
  list_stages_reached();
  if (previewed_ >= more_.size()) previewed_ = 0;
}

void LevelSelectScreen::list_stages_reached() {
  const Loaded<RunPlan> plan = starter.campaign_plan(profile.settings.difficulty);
  if (!plan.value) return;
  for (const Stage* stage : stages_in_order(*plan.value->campaign)) {
    if (profile.achievements().best(achieved::stage, stage->id) == 0) continue;
    more_.emplace_back(profile, starter, stage_entry(starter.campaign_dir, *stage));
  }
}

void LevelSelectScreen::update() {
  menu_.begin();
  if (offer_tabs()) {
    on_more_ = !on_more_;
    turn_page();
    if (on_more_) list_more_levels();
    menu_.restart();
    menu_.begin(false);
    offer_tabs();
  }
  if (on_more_) {
    offer_more_levels();
  } else {
    offer_worlds();
  }
  const double y = input.large ? 856 : 876;
  choose_difficulty(menu_.at({page_body.x, y, card_width, 64}), profile.settings.difficulty);
  menu_.hint("Each difficulty has its own high scores.");
  if (can_edit()) {
    const double width = on_more_ ? more_levels_list.width - card_width - card_gap : card_width;
    if (menu_.at({card_rect(1).x, y, width, 64}).button("New level")) edit(std::nullopt);
    menu_.hint("Make a level of your own, with the mouse.");
  }
  if (menu_.back()) screens.close();
  menu_.end();
}

// True if the other page was asked for.
bool LevelSelectScreen::offer_tabs() {
  const bool worlds = menu_.at({1230, 96, 280, 60}).tab("THREE WORLDS", !on_more_);
  const bool more = menu_.at({1520, 96, 280, 60}).tab("MORE LEVELS", on_more_);
  if (context.launch.data_dir && !is_in_page() && menu_.has_focus()) {
    menu_.hint("Your own levels go in " + to_utf8(*context.launch.data_dir / "levels"));
  }
  return on_more_ ? worlds : more;
}

void LevelSelectScreen::offer_worlds() {
  for (std::size_t i = 0; i < worlds_.size(); ++i) {
    if (menu_.at(card_rect(i)).area(worlds_[i].entry().name)) play(worlds_[i]);
    menu_.hint("Play this level for a high score.");
    if (i == 0) menu_.focus_by_default();
    glows_[i] = menu_.focus_glow();
    if (i <= worlds_running_) worlds_[i].advance(input.seconds);
  }
  worlds_running_ = std::min(worlds_running_ + 1, worlds_.size());
  for (std::size_t i = 0; i < worlds_.size(); ++i) {
    const Rect card = card_rect(i);
    offer_extras(worlds_[i], {card.x, card.bottom() + (input.large ? 38 : 16), card.width, 56});
  }
}

void LevelSelectScreen::offer_more_levels() {
  menu_.column(more_levels_list, 72);
  menu_.when_large({page_body.x, page_body.y, page_body.width, 616});  // with no preview
  const double extras_width = input.large ? 620 : 410;
  if (more_.empty()) menu_.label("Drop a level file on the window to play it.");
  std::size_t focused = previewed_;
  for (std::size_t i = 0; i < more_.size(); ++i) {
    const LevelEntry& entry = more_[i].entry();
    const Rect row = menu_.row();
    const bool broken = !entry.level;
    const std::string_view kind = source_label(entry.source);
    menu_.cell({row.x, row.y, row.width - extras_width - 10, row.height});
    if (menu_.enabled_if(!broken).button(entry.name, broken ? "Broken" : kind)) play(more_[i]);
    menu_.warn(broken);
    if (i == 0) menu_.focus_by_default();
    offer_extras(more_[i], {row.right() - extras_width, row.y, extras_width, row.height});
    if (menu_.has_focus_in(row)) focused = i;
  }
  if (more_.empty()) return;
  if (focused != previewed_) more_[std::exchange(previewed_, focused)].stop_preview();
  more_[previewed_].advance(input.seconds);
}

void LevelSelectScreen::offer_extras(const LevelCard& card, Rect rect) {
  const double pitch = (rect.width + 10) / (can_edit() ? 3 : 2);
  const auto place = [&](int index) -> Menu& {
    const Rect part{rect.x + index * pitch, rect.y, pitch - 10, rect.height};
    return on_more_ ? menu_.cell(part) : menu_.at(part);
  };
  const LevelEntry& entry = card.entry();
  if (entry.level) {
    if (place(0).button("Practice")) screens.open(make_practice_screen(context, entry));
    menu_.hint("Start at any wave, and rewind your mistakes.");
    if (place(1).button("Scores")) {
      screens.open(make_scores_screen(
          context, starter.for_party(level_plan(entry.level, profile.settings.difficulty)),
          RunMode::level));
    }
    menu_.hint("This level's top ten, with their replays.");
  }
  if (!can_edit()) return;
  const bool is_yours = entry.source == LevelSource::user;
  if (place(2).button(is_yours ? "Edit" : "Remix")) edit(entry.path);
  menu_.hint(is_yours ? "Open this level in the editor."
                      : "Open a copy of this level in the editor.");
}

void LevelSelectScreen::edit(const std::optional<std::filesystem::path>& file) {
  Loaded<std::unique_ptr<Screen>> editor = make_editor_screen(context, file);
  feedback.notices.post(editor.problems);
  if (editor.value) screens.open(std::move(*editor.value));
}

void LevelSelectScreen::play(const LevelCard& card) {
  screens.open(make_play_screen(context, card.entry()));
}

void LevelSelectScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "LEVEL SELECT");
  if (!on_more_) {
    for (std::size_t i = 0; i < worlds_.size(); ++i)
      worlds_[i].draw(canvas, card_rect(i), glows_[i]);
  } else if (!more_.empty() && !input.large) {
    more_[previewed_].draw(canvas, more_levels_card, 0);
  }
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_level_select_screen(Context& context) {
  return std::make_unique<LevelSelectScreen>(context);
}

}  // namespace pd
