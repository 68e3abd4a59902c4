#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/calendar.hpp"
#include "io/text.hpp"
#include "play/replay_player.hpp"
#include "screens/context.hpp"
#include "screens/replays/replay_controls.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect replay_rows_rect{page_body.x, page_body.y, 940, page_body.height};
constexpr Rect replay_card_rect{1120, page_body.y, 680, page_body.height};
constexpr Rect replay_picture_rect{1140, page_body.y + 20, 640, 360};
constexpr double replay_row_height = 83.75;  // eight rows fill the page

// A file is read when its row first shows, and only its words are kept.
struct ReplayRow {
  std::string file;
  bool read = false;
  std::string title;
  std::string detail;
  std::string points;
  std::string length;
  std::string initials;  // if it is behind a high score
  std::string problem;
  Rect rect;
  double glow = 0;
};

std::string played_when(const Replay& replay) {
  if (replay.unix_time == 0) return "Undated";
  return fmt::format("{} {} UTC", utc_date(replay.unix_time),
                     utc_clock(replay.unix_time).substr(0, 5));
}

// Another copy of the game may have pruned it since the list was made.
Loaded<Replay> load_listed(const Profile& profile, const ReplayRow& row) {
  Loaded<Replay> loaded = profile.load_replay(row.file);
  if (!loaded.value && loaded.problems.empty()) loaded.problems = {{row.file, {}, "is gone"}};
  return loaded;
}

void read_row(ReplayRow& row, const Profile& profile) {
  Loaded<Replay> loaded = load_listed(profile, row);
  row.read = true;
  if (!loaded.value) {
    row.title = printable(row.file);
    row.detail = "Cannot be played";
    row.problem = "This file " + printable(loaded.problems.front().cause) + ".";
    if (loaded.problems.front().place.line > 0) row.problem = summarise(loaded.problems);
    return;
  }
  const Replay& replay = *loaded.value;
  row.title = title_of(replay);
  if (!replay.inputs.empty() && replay.inputs.back().players > 1) row.title += " · two players";
  row.detail =
      fmt::format("{} · {}", played_when(replay), difficulty_label(replay.plan.difficulty));
  if (replay.mode >= RunMode::practice)
    row.detail += fmt::format(" · {}", run_mode_label(replay.mode));
  if (replay.assisted) row.detail += " · Assisted";
  row.points = points_text(replay.score);
  row.length = duration_text(to_seconds(replay.ticks()));
  if (const ScoreEntry* entry = profile.scores().entry_for_replay(row.file))
    row.initials = entry->initials;
}

bool is_in_view(Rect row) {
  return row.bottom() > replay_rows_rect.y && row.y < replay_rows_rect.bottom();
}

void draw_replay_row(Canvas& canvas, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  const Rect& r = row.rect;
  const double upper = r.y + 0.345 * r.height;
  const double lower = r.y + 0.73 * r.height;
  draw_plate(canvas, r, row.glow);
  draw_fitted(canvas, row.title, {r.x + 28, upper},
              {.size = 30, .color = palette.text, .bold = true, .max_width = 620});
  canvas.text(row.detail, {r.x + 28, lower},
              {.size = 21,
               .color = row.problem.empty() ? palette.text_dim : palette.danger,
               .max_width = 600});
  canvas.text(row.points, {r.right() - 28, upper},
              {.size = 30,
               .color = row.initials.empty() ? palette.text : palette.gold,
               .bold = true,
               .align = Align::right,
               .max_width = 250});
  const double taken = canvas.text(row.length, {r.right() - 28, lower},
                                   {.size = 21, .color = palette.text_dim, .align = Align::right});
  if (row.initials.empty() || r.height >= large_target) return;  // the gold score says as much
  canvas.text("Top ten · " + row.initials, {r.right() - 46 - taken, lower},
              {.size = 21, .color = palette.gold, .align = Align::right, .max_width = 230});
}

void draw_replay_facts(Canvas& canvas, const Replay& replay, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  const double left = replay_picture_rect.x + 12;
  const double top = replay_picture_rect.bottom();
  draw_fitted(canvas, row.title, {left, top + 52},
              {.size = 44, .color = palette.text, .bold = true, .max_width = 616});
  const auto fact = [&](int place, std::string_view caption, std::string_view value) {
    const int line = place / 2;
    const Vec2 at{left + 316 * (place % 2), top + 112 + 80 * line};
    canvas.text(caption, at, caption_style(canvas));
    draw_fitted(canvas, value, at + Vec2{0, 32},
                {.size = 28, .color = palette.text, .bold = true, .max_width = 296});
  };
  fact(0, "SCORE", row.points);
  fact(1, "LENGTH", row.length);
  fact(2, "MODE", run_mode_label(replay.mode));
  fact(3, "DIFFICULTY", difficulty_label(replay.plan.difficulty));
  fact(4, "PLAYED", played_when(replay));
  fact(5, "SEED", std::to_string(replay.plan.seed));
}

class ReplayList final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "replays"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  void list_files();
  void choose(std::size_t index);
  void watch(const ReplayRow& row);
  void draw_card(Canvas& canvas, const ReplayRow& row);

  Menu menu_{input, feedback};
  std::int64_t revision_ = 0;
  std::vector<ReplayRow> rows_;
  std::optional<std::size_t> chosen_;
  std::optional<ReplayPlayer> preview_;
  std::string watched_;  // keeps the focus, though a run taken over adds a row above it
};

void ReplayList::on_show() {
  profile.refresh();
  rows_.clear();
  chosen_.reset();
  list_files();
}

// Keeps the rows, and so the preview, unless a file has come or gone.
void ReplayList::list_files() {
  revision_ = profile.revision();
  std::vector<std::string> files = profile.replay_names();
  const auto is_for = [](const ReplayRow& row, const std::string& file) {
    return row.file == file;
  };
  if (std::equal(rows_.begin(), rows_.end(), files.begin(), files.end(), is_for)) return;
  if (chosen_) watched_ = rows_[*chosen_].file;
  chosen_.reset();
  rows_.clear();
  for (std::string& file : files) rows_.push_back({.file = std::move(file)});
}

void ReplayList::update() {
  if (revision_ != profile.revision()) list_files();
  menu_.begin();
  // A scanning switch would otherwise wait through every row to leave.
  const bool back_first = input.one_button;
  if (back_first && menu_.back()) screens.close();
  menu_.column(replay_rows_rect, replay_row_height);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    ReplayRow& row = rows_[i];
    row.rect = menu_.row();
    const bool pressed = menu_.cell(row.rect).area();
    if (!chosen_ && row.file == watched_) menu_.take_focus();
    if (!row.read && (is_in_view(row.rect) || menu_.has_focus())) read_row(row, profile);
    row.glow = menu_.focus_glow();
    if (menu_.has_focus() && chosen_ != i && watched_.empty()) choose(i);
    if (pressed) watch(row);
    menu_.hint(
        "Your last 50 runs are kept, every run behind a high score, and any that you copy in.");
  }
  if (!back_first && menu_.back()) screens.close();
  offer_file_picker(menu_);
  menu_.end();
  if (!chosen_) watched_.clear();
  if (!preview_) return;
  preview_->set_playing(true);
  preview_->advance(input.seconds);
}

void ReplayList::choose(std::size_t index) {
  constexpr std::int64_t opening_ticks = 8 * ticks_per_second;  // little happens before this
  chosen_ = index;
  preview_.reset();
  Loaded<Replay> loaded = load_listed(profile, rows_[index]);
  if (!loaded.value) return;
  const std::int64_t start = std::min(opening_ticks, loaded.value->ticks() / 2);
  preview_.emplace(std::move(*loaded.value), nullptr);
  preview_->start_at(start);
}

void ReplayList::watch(const ReplayRow& row) {
  Loaded<Replay> loaded = load_listed(profile, row);
  feedback.notices.post(loaded.problems);
  if (!loaded.value) return;
  watched_ = row.file;
  screens.open(make_replay_viewer(context, std::move(*loaded.value)));
}

void ReplayList::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  draw_page_heading(canvas, "REPLAYS", "Watch any run again, and take over where it went wrong");
  {
    const auto clip = canvas.clipped(replay_rows_rect.grown(8));
    for (const ReplayRow& row : rows_) {
      if (is_in_view(row.rect)) draw_replay_row(canvas, row);
    }
  }
  if (chosen_) draw_card(canvas, rows_[*chosen_]);
  if (rows_.empty()) {
    const Rect plate{510, 440, 900, 200};
    draw_plate(canvas, plate);
    canvas.text("No replays yet", plate.centre() - Vec2{0, 30},
                {.size = 44, .color = palette.text, .bold = true, .align = Align::centre});
    canvas.paragraph(
        "Every run you play is kept here. Or drop a replay file on this window.",
        plate.centre() + Vec2{0, 30},
        {.size = 24, .color = palette.text_dim, .align = Align::centre, .max_width = 860}, 30);
  }
  menu_.draw(canvas);
}

void ReplayList::draw_card(Canvas& canvas, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, replay_card_rect);
  if (!preview_) {
    const Vec2 at{replay_picture_rect.x + 12, replay_picture_rect.y + 36};
    canvas.text("Cannot be played", at, {.size = 36, .color = palette.danger, .bold = true});
    canvas.paragraph(row.problem, at + Vec2{0, 60},
                     {.size = 24, .color = palette.text, .max_width = 616}, 34, 16);
    return;
  }
  preview_->draw_preview(canvas, replay_picture_rect);
  draw_replay_facts(canvas, preview_->playback().replay(), row);
}

}  // namespace

std::unique_ptr<Screen> make_replay_list(Context& context) {
  return std::make_unique<ReplayList>(context);
}

}  // namespace pd
