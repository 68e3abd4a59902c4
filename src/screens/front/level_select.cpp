#include <algorithm>
#include <array>
#include <utility>

#include "io/disk.hpp"
#include "levels/trash.hpp"
#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/front/level_card.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"
#include "ui/question.hpp"

namespace pd {
namespace {

constexpr double card_gap = 30;
constexpr double extras_gap = 10;
constexpr double least_preview_width = 540;
constexpr std::array level_pages{phrase("Three worlds"), phrase("More levels")};

Text source_label(const LevelEntry& entry) {
  if (!entry.level) return tr("Broken");
  if (entry.source == LevelSource::sector) return tr("Sector");
  if (entry.source == LevelSource::boss) return tr("Boss");
  return entry.source == LevelSource::user ? tr("Yours") : tr("Extra");
}

void draw_bin(Canvas& canvas, const Widget& widget) {
  const auto placed = canvas.moved(widget.rect.centre(), widget.rect.height / 72);
  const Stroke ink{.width = 2.5, .color = widget_ink(canvas, widget)};
  canvas.polyline(std::array<Vec2, 4>{{{-11, -9}, {-9, 15}, {9, 15}, {11, -9}}}, ink);
  canvas.polyline(std::array<Vec2, 4>{{{-5, -10}, {-4, -16}, {4, -16}, {5, -10}}}, ink);
  canvas.line({-15, -10}, {15, -10}, ink);
  for (const double x : {-3.5, 3.5}) canvas.line({x, -3}, {x, 9}, ink);
}

// Two pages: the three worlds of Arcade as cards, and every other level as a list.
class LevelSelectScreen final : public Screen {
 public:
  explicit LevelSelectScreen(Context& shared);

  std::string_view name() const override { return on_more() ? "more levels" : "level select"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  bool on_more() const { return page_ == 1; }
  void list_more_levels();
  void list_stages_reached();
  void offer_tabs();
  void focus_if_turned();
  void offer_worlds(Rect area);
  void offer_more_levels(Rect area);
  void offer_row(const LevelCard& card, Rect row, double extras_width);
  void offer_extras(const LevelEntry& entry, Rect rect);
  double extras_width() const;
  bool can_change_levels() const { return !context.launch.kiosk && !input.one_button; }
  bool can_edit() const { return can_change_levels() && input.has_room_for_editor; }
  void edit(const std::optional<std::filesystem::path>& file);
  void ask_to_delete(const LevelEntry& entry);
  void offer_undo();

  Menu menu_{input, feedback};
  std::size_t page_ = 0;
  bool turned_ = true;
  std::vector<LevelCard> worlds_;
  std::size_t worlds_running_ = 0;  // they start a frame apart, as each has pictures to paint
  std::vector<LevelCard> more_;
  bool more_is_stale_ = true;
  std::size_t previewed_ = 0;
  std::vector<std::pair<std::string, DeletedLevel>> deleted_;  // by name, the latest last
};

LevelSelectScreen::LevelSelectScreen(Context& shared) : Screen(shared) {
  for (const LevelEntry& entry : starter.arcade_levels) {
    worlds_.emplace_back(profile, starter, entry, static_cast<int>(worlds_.size()) + 1);
  }
}

void LevelSelectScreen::on_show() {
  profile.refresh();
  more_is_stale_ = true;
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
  Rect body = menu_.page(tr("Level select"));
  offer_tabs();
  Rect choices = cut_bottom(body, input.target(64), input.space(30, 14));
  if (on_more()) {
    if (std::exchange(more_is_stale_, false)) list_more_levels();
    offer_more_levels(body);
  } else {
    offer_worlds(body);
  }
  const double width = column_of(choices, 0, 3, card_gap).width;
  const double widening = input.space(0, 160);
  choose_difficulty(menu_.at(cut_left(choices, width + widening, card_gap)),
                    profile.settings.difficulty);
  menu_.hint(tr("Each difficulty has its own high scores."));
  if (can_edit()) {
    if (menu_.at(cut_left(choices, width - widening)).button(tr("New level"))) edit(std::nullopt);
    menu_.hint(tr("Make a level of your own, with the mouse."));
  }
  if (menu_.back()) screens.close();
  offer_undo();
  menu_.end();
}

// They open only when pressed, since the second page reads every level's file.
void LevelSelectScreen::offer_tabs() {
  const std::size_t before = page_;
  menu_.shelf(beside_title(input, input.space(0.36, 0.46)), {.gap = 10});
  for (std::size_t i = 0; i < level_pages.size(); ++i) {
    if (menu_.tab(tr(level_pages[i]), i == before)) page_ = i;
  }
  if (context.launch.data_dir && !is_in_page()) {
    menu_.hint(tr("Your own levels go in {folder}",
                  {{"folder", to_utf8(*context.launch.data_dir / "levels")}}));
  }
  if (page_ == before) return;
  turned_ = true;
  menu_.scroll_to_top();
  turn_page();
}

void LevelSelectScreen::focus_if_turned() {
  if (std::exchange(turned_, false)) menu_.take_focus();
}

void LevelSelectScreen::offer_worlds(Rect area) {
  const Rect extras = cut_bottom(area, input.target(56), input.space(16, 12));
  const auto place = [&](Rect rect, std::size_t i) {
    return column_of(rect, i, worlds_.size(), card_gap);
  };
  double text_height = 0;
  for (const LevelCard& card : worlds_) {
    text_height = std::max(text_height, card.description_height(input.ruler, place(area, 0)));
  }
  for (std::size_t i = 0; i < worlds_.size(); ++i) {
    LevelCard& card = worlds_[i];
    const auto paint = [&card, text_height](Canvas& canvas, const Widget& widget) {
      card.draw(canvas, widget.rect, widget.focus, text_height);
    };
    if (menu_.at(place(area, i)).area(tr_name(*card.entry().level), paint)) {
      screens.open(make_play_screen(context, card.entry()));
    }
    menu_.hint(tr("Play this level for a high score."));
    focus_if_turned();
    if (i <= worlds_running_) card.advance(input.seconds);
  }
  worlds_running_ = std::min(worlds_running_ + 1, worlds_.size());
  for (std::size_t i = 0; i < worlds_.size(); ++i)
    offer_extras(worlds_[i].entry(), place(extras, i));
}

double LevelSelectScreen::extras_width() const {
  double widest = 0;
  for (const Text& label : {tr("Practice"), tr("Scores"), tr("Remix"), tr("Edit")}) {
    widest = std::max(widest, input.ruler.width(label, {.size = 28, .bold = true}));
  }
  return (can_edit() ? 3 : 2) * (input.target(widest + 32) + extras_gap) - extras_gap;
}

void LevelSelectScreen::offer_more_levels(Rect area) {
  const double extras = extras_width();
  const double preview_width = area.width - extras - input.space(560, 760);
  const bool previews = preview_width >= least_preview_width && !more_.empty();
  const Rect preview = previews ? cut_right(area, preview_width, 60) : Rect{};
  menu_.list(area, {.row_height = 72});
  if (more_.empty()) menu_.label(tr("Drop a level file on the window to play it."));
  std::size_t focused = previewed_;
  for (std::size_t i = 0; i < more_.size(); ++i) {
    const Rect row = menu_.row();
    offer_row(more_[i], row, extras);
    if (menu_.has_focus_in(row)) focused = i;
  }
  if (focused != previewed_) more_[std::exchange(previewed_, focused)].stop_preview();
  if (!previews) return;
  more_[previewed_].advance(input.seconds);
  menu_.at(preview).picture([this](Canvas& canvas, const Widget& widget) {
    more_[previewed_].draw(canvas, widget.rect, 0);
  });
}

void LevelSelectScreen::offer_row(const LevelCard& card, Rect row, double extras_width) {
  const LevelEntry& entry = card.entry();
  const Rect extras = cut_right(row, extras_width, extras_gap);
  const bool deletable = entry.source == LevelSource::user && can_change_levels();
  const Rect bin = deletable ? cut_right(row, row.height, extras_gap) : Rect{};
  menu_.cell(row).enabled_if(entry.level != nullptr);
  if (menu_.button(entry.level ? tr_name(*entry.level) : Text(entry.name), source_label(entry))) {
    screens.open(make_play_screen(context, entry));
  }
  menu_.warn(!entry.level);
  focus_if_turned();
  if (entry.source == LevelSource::sector || entry.source == LevelSource::boss) {
    menu_.hint(tr("Play it with no modules, for a high score. Practice fits some."));
  }
  if (deletable) {
    if (menu_.cell(bin).card(tr("Delete"), draw_bin)) ask_to_delete(entry);
    menu_.hint(tr("Delete this level."));
  }
  offer_extras(entry, extras);
}

void LevelSelectScreen::offer_extras(const LevelEntry& entry, Rect rect) {
  const auto place = [&](std::size_t index) -> Menu& {
    const Rect part = column_of(rect, index, can_edit() ? 3 : 2, extras_gap);
    return on_more() ? menu_.cell(part) : menu_.at(part);
  };
  if (entry.level) {
    if (place(0).button(tr("Practice"))) screens.open(make_practice_screen(context, entry));
    menu_.hint(tr("Start at any wave, and rewind your mistakes."));
    if (place(1).button(tr("Scores"))) {
      screens.open(make_scores_screen(
          context, starter.for_party(level_plan(entry.level, profile.settings.difficulty)),
          RunMode::level));
    }
    menu_.hint(tr("This level's top ten, with their replays."));
  }
  if (!can_edit()) return;
  const bool is_yours = entry.source == LevelSource::user;
  if (place(2).button(is_yours ? tr("Edit") : tr("Remix"))) edit(entry.path);
  menu_.hint(is_yours ? tr("Open this level in the editor.")
                      : tr("Open a copy of this level in the editor."));
}

void LevelSelectScreen::ask_to_delete(const LevelEntry& entry) {
  const auto remove = [this, name = entry.name, file = entry.path] {
    const Loaded<DeletedLevel> gone = delete_level(file, context.launch.data_dir.value_or(""));
    feedback.notices.post(gone.problems);
    if (gone.value) deleted_.emplace_back(name, *gone.value);
  };
  ask(context, {tr("Delete this level?"),
                tr("{level}\nIts scores and replays stay.", {{"level", entry.name}}),
                {{tr("Delete it"), remove}, {tr("Keep it"), {}}}});
}

void LevelSelectScreen::offer_undo() {
  if (deleted_.empty()) return;
  const bool pressed = menu_.in_footer().button(tr("Undo delete"));
  menu_.hint(tr("Bring back {level}.", {{"level", deleted_.back().first}}));
  if (!pressed) return;
  const Loaded<std::filesystem::path> back = undelete_level(deleted_.back().second);
  feedback.notices.post(back.problems);
  if (back.value) deleted_.pop_back();
  more_is_stale_ = true;
}

void LevelSelectScreen::edit(const std::optional<std::filesystem::path>& file) {
  Loaded<std::unique_ptr<Screen>> editor = make_editor_screen(context, file);
  feedback.notices.post(editor.problems);
  if (editor.value) screens.open(std::move(*editor.value));
}

}  // namespace

std::unique_ptr<Screen> make_level_select_screen(Context& context) {
  return std::make_unique<LevelSelectScreen>(context);
}

}  // namespace pd
