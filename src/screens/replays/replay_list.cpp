#include <algorithm>
#include <utility>

#include "io/text.hpp"
#include "play/replay_player.hpp"
#include "profile/run_words.hpp"
#include "screens/context.hpp"
#include "screens/replays/replay_controls.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double replay_row_height = 83.75;  // eight rows fill a monitor's page

// A file is read when its row first shows, and only its words are kept.
struct ReplayRow {
  std::string file;
  bool read = false;
  std::string title;
  std::string when;
  std::string how;  // the difficulty, and what is unusual about the run
  std::string points;
  std::string length;
  std::string initials;  // if it is behind a high score
  std::string problem;
};

Text played_when(const Replay& replay) {
  if (replay.unix_time == 0) return tr("Undated");
  return tr("{date} {time} UTC",
            {{"date", date_text(replay.unix_time)}, {"time", clock_text(replay.unix_time)}});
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
    row.when = tr("Cannot be played").view();
    row.problem = summarise(loaded.problems);
    return;
  }
  const Replay& replay = *loaded.value;
  const bool for_two = !replay.inputs.empty() && replay.inputs.back().players > 1;
  const bool unranked = replay.mode >= RunMode::practice && replay.mode != RunMode::campaign;
  row.title =
      facts_text({run_title(replay.plan, replay.mode), for_two ? tr("two players") : Text()});
  row.when = played_when(replay);
  row.how = facts_text({difficulty_label(replay.plan.difficulty),
                        unranked ? run_mode_label(replay.mode) : Text(),
                        replay.assisted ? tr("Assisted") : Text()});
  row.points = number_text(replay.score);
  row.length = duration_text(to_seconds(replay.ticks()));
  if (const ScoreEntry* entry = profile.scores().entry_for_replay(row.file))
    row.initials = entry->initials;
}

void draw_replay_row(Canvas& canvas, Rect rect, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  Rect lower = inset(rect, 28, 8);
  Rect upper = cut_top(lower, 0.56 * lower.height);
  const TextStyle points{.size = 30,
                         .color = row.initials.empty() ? palette.text : palette.gold,
                         .bold = true,
                         .align = Align::right};
  cut_right(upper, draw_text(canvas, row.points, upper, points).width, 20);
  draw_text(canvas, row.title, upper, {.size = 30, .color = palette.text, .bold = true});

  TextStyle small{.size = 21, .color = palette.text_dim, .align = Align::right};
  cut_right(lower, draw_text(canvas, row.length, lower, small).width, 18);
  const TextStyle facts{.size = 21,
                        .color = row.problem.empty() ? palette.text_dim : palette.danger};
  const Text all = facts_text({row.when, row.how});
  const std::string_view shown =
      first_that_fits(canvas.ruler(), {all, row.when}, lower.width, facts);
  cut_left(lower, draw_text(canvas, shown, lower, facts).width, 18);
  if (row.initials.empty()) return;
  small.color = palette.gold;  // with no room for this, the gold score says as much
  const Text place = facts_text({tr("Top ten"), row.initials});
  draw_text(canvas, first_that_fits(canvas.ruler(), {place, ""}, lower.width, small), lower, small);
}

// At the foot of `area`, which is left with the rest.
void draw_replay_facts(Canvas& canvas, Rect& area, const Replay& replay, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  const Ruler& ruler = canvas.ruler();
  const auto fact = [&](Rect box, const Text& caption, std::string_view value) {
    draw_text(canvas, in_capitals(caption), cut_top(box, 1.2 * ruler.readable(20)),
              caption_style(canvas));
    draw_text(canvas, value, box, {.size = 28, .color = palette.text, .bold = true});
  };
  const auto line = [&](const Text& caption, std::string_view value, const Text& second,
                        std::string_view its_value) {
    Rect right = cut_bottom(area, 1.2 * (ruler.readable(20) + ruler.readable(32)), 16);
    fact(cut_left(right, 0.55 * right.width, 8), caption, value);
    fact(right, second, its_value);
  };
  line(tr("Played"), replay.unix_time == 0 ? tr("Undated") : date_text(replay.unix_time),
       tr("Seed"), std::to_string(replay.plan.seed));
  line(tr("Mode"), run_mode_label(replay.mode), tr("Difficulty"),
       difficulty_label(replay.plan.difficulty));
  line(replay.assisted ? tr("Assisted score") : tr("Score"), row.points, tr("Length"), row.length);
  draw_text(canvas, row.title, cut_bottom(area, 80, 10),
            {.size = 44, .color = palette.text, .bold = true});
}

void draw_no_replays(Canvas& canvas, const Widget& widget) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, widget.rect);
  Rect rest = widget.rect.grown(-30);
  draw_text(canvas, tr("No replays yet"), cut_top(rest, 80),
            {.size = 44, .color = palette.text, .bold = true, .align = Align::centre});
  draw_text(canvas, tr("Every run you play is kept here. Or drop a replay file on this window."),
            rest, {.size = 24, .color = palette.text_dim, .align = Align::centre});
}

class ReplayList final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "replays"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void list_files();
  void offer_rows(Rect area);
  void choose(std::size_t index);
  void watch(const ReplayRow& row);
  void draw_card(Canvas& canvas, Rect card, const ReplayRow& row);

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
  Rect body =
      menu_.page(tr("Replays"), tr("Watch any run again, and take over where it went wrong"));
  if (rows_.empty()) menu_.at(middle_of(body, 960, input.space(200, 290))).picture(draw_no_replays);
  const Rect card = cut_right(body, input.space(680, 780), input.space(60, 50));
  offer_rows(body);
  menu_.at(card).picture([this](Canvas& canvas, const Widget& widget) {
    if (chosen_) draw_card(canvas, widget.rect, rows_[*chosen_]);
  });
  if (!back_first && menu_.back()) screens.close();
  offer_file_picker(menu_);
  menu_.end();
  if (!chosen_) watched_.clear();
  if (!preview_) return;
  preview_->set_playing(true);
  preview_->advance(input.seconds);
}

void ReplayList::offer_rows(Rect area) {
  menu_.list(area, {.row_height = replay_row_height});
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    ReplayRow& row = rows_[i];
    const Rect rect = menu_.row();
    const bool pressed = menu_.cell(rect).card({}, [&row](Canvas& canvas, const Widget& widget) {
      draw_replay_row(canvas, widget.rect, row);
    });
    if (!chosen_ && row.file == watched_) menu_.take_focus();
    const bool in_view = rect.bottom() > area.y && rect.y < area.bottom();
    if (!row.read && (in_view || menu_.has_focus())) read_row(row, profile);
    if (menu_.has_focus() && chosen_ != i && watched_.empty()) choose(i);
    if (pressed) watch(row);
    menu_.hint(tr(
        "Your last {count} runs are kept, every run behind a high score, and any that you copy in.",
        {{"count", kept_replays}}));
  }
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

void ReplayList::draw_card(Canvas& canvas, Rect card, const ReplayRow& row) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, card);
  Rect rest = inset(card, 30, 20);
  if (!preview_) {
    flow_text(canvas, tr("Cannot be played"), rest,
              {.size = 36, .color = palette.danger, .bold = true}, 20);
    return flow_text(canvas, row.problem, rest, {.size = 24, .color = palette.text});
  }
  draw_replay_facts(canvas, rest, preview_->playback().replay(), row);
  preview_->draw_preview(canvas, inset(rest, -10, 0));
}

}  // namespace

std::unique_ptr<Screen> make_replay_list(Context& context) {
  return std::make_unique<ReplayList>(context);
}

}  // namespace pd
