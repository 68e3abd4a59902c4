#include <algorithm>
#include <cmath>

#include "campaign/practice.hpp"
#include "scene/game_view.hpp"
#include "scene/xray/xray.hpp"
#include "screens/context.hpp"
#include "screens/front/score_table.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/logo.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double scores_card_seconds = 8;
constexpr double title_card_seconds = 6;
constexpr double attract_linger_seconds = 3;
constexpr double longest_showing_seconds = 240;  // in case a level is edited never to end

// The overlay is on for the last part of each period.
constexpr double xray_period_seconds = 36;
constexpr double xray_shown_seconds = 14;

constexpr int showcase_modules = 6;

// A boss, against a build such as a good run has by then.
std::shared_ptr<const Level> showcase_level(const Campaign& campaign, std::size_t turn,
                                            Random& random) {
  const std::vector<std::size_t>& bosses = campaign.acts[turn % campaign.acts.size()].bosses;
  const Stage& boss = campaign.stages[bosses[turn / campaign.acts.size() % bosses.size()]];
  std::vector<std::string> names;
  for (int i = 0; i < showcase_modules && !campaign.modules.empty(); ++i) {
    const Module& drawn =
        campaign.modules[random.below(static_cast<std::int32_t>(campaign.modules.size()))];
    if (std::ranges::count(names, drawn.id) == 0) names.push_back(drawn.id);
  }
  return practice_plan(campaign, boss, build_named(campaign, names)).levels.front();
}

// The expert plays each level in turn and then a boss, live, with the high scores and the title in
// between.
class AttractScreen final : public Screen {
 public:
  explicit AttractScreen(Context& shared) : Screen(shared) {
    if (context.launch.kiosk) context.tutorial = {};  // for whoever comes next
    start_level();
  }

  std::string_view name() const override { return "attract"; }
  const World* world() const override { return card_ == Card::level ? &world_ : nullptr; }
  bool runs_unattended() const override { return true; }
  bool shows_title() const override { return card_ == Card::title; }
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  enum class Card : std::uint8_t { level, scores, title };

  void show(Card card);
  bool shows_boss() const { return level_ == starter.arcade_levels.size(); }
  std::shared_ptr<const Level> next_level();
  void start_level();
  void play_level();
  bool xray_on() const;
  void draw_level_captions(Canvas& canvas) const;
  void draw_scores(Canvas& canvas) const;
  void draw_title_card(Canvas& canvas) const;
  void draw_invitation(Canvas& canvas, Rect box, Align align) const;

  Card card_ = Card::level;
  std::size_t level_ = 0;  // one past the last is the boss
  std::size_t bosses_shown_ = 0;
  World world_;
  std::int64_t first_tick_ = 0;
  Pilot pilot_;
  FixedStep clock_;
  GameView view_;
  double ended_seconds_ = 0;
  std::optional<bool> xray_chosen_;
  ScoreTableId arcade_table_ =
      score_table_for(starter.arcade_plan(profile.settings.difficulty), RunMode::arcade);
  ScoreTableId level_table_;
};

void AttractScreen::show(Card card) {
  card_ = card;
  turn_page();
}

std::shared_ptr<const Level> AttractScreen::next_level() {
  if (shows_boss()) {
    if (const auto plan = starter.campaign_plan(Difficulty::normal).value) {
      return showcase_level(*plan->campaign, bosses_shown_++, starter.seeds);
    }
    level_ = 0;
  }
  return starter.arcade_levels[level_].level;
}

void AttractScreen::start_level() {
  const std::shared_ptr<const Level> level = next_level();
  pilot_ = make_pilot(PilotKind::expert, starter.seeds.bits());
  world_ = world_in_mid_fight(level, starter.seeds.bits(), pilot_);
  first_tick_ = world_.tick;
  level_table_ = score_table_for(level_plan(level, profile.settings.difficulty), RunMode::level);
  view_.reset();
  ended_seconds_ = 0;
  xray_chosen_.reset();
}

void AttractScreen::update() {
  feedback.requests.hide_cursor = input.idle_seconds > 1;
  if (input.controls.any_pressed) {
    feedback.audio.play(InterfaceSound::confirm);
    screens.close_all();
  } else if (card_ == Card::level) {
    play_level();
  } else if (card_ == Card::scores && input.screen_seconds > scores_card_seconds) {
    show(Card::title);
  } else if (card_ == Card::title && input.screen_seconds > title_card_seconds) {
    level_ = (level_ + 1) % (starter.arcade_levels.size() + 1);
    start_level();
    show(Card::level);
  }
}

void AttractScreen::play_level() {
  if (input.controls.pressed[Action::xray]) xray_chosen_ = !xray_on();
  for (int ticks = clock_.advance(input.seconds); ticks > 0; --ticks) {
    if (world_.outcome != Outcome::playing) break;
    step(world_, fly(pilot_, world_));
    view_.observe(world_);
    feedback.audio.play(world_.events);
  }
  view_.advance(input.seconds);
  if (world_.outcome != Outcome::playing) ended_seconds_ += input.seconds;
  if (ended_seconds_ > attract_linger_seconds || input.screen_seconds > longest_showing_seconds) {
    profile.refresh();
    show(shows_boss() ? Card::title : Card::scores);
  }
}

bool AttractScreen::xray_on() const {
  const double into_period = std::fmod(to_seconds(world_.tick - first_tick_), xray_period_seconds);
  return xray_chosen_.value_or(into_period > xray_period_seconds - xray_shown_seconds);
}

void AttractScreen::draw_behind(Canvas& canvas) {
  if (card_ != Card::level) {
    context.backdrop.draw(canvas);
    return;
  }
  SceneView view;
  view.alpha = world_.outcome == Outcome::playing ? clock_.alpha() : 1;
  view.reticle = pilot_.pointer;
  view.xray = xray_on();
  view.dim = 1 - eased_in(input.screen_seconds, 0, 0.5) +
             eased_in(ended_seconds_, attract_linger_seconds - 0.4, 0.4);
  const ScoreEntry* best = profile.scores().best(level_table_);
  view_.draw(canvas, world_, view,
             {.level_number = shows_boss() ? 0 : static_cast<int>(level_) + 1,
              .best = best != nullptr ? best->points : 0,
              .mode = in_capitals(tr("Autopilot"))});
}

void AttractScreen::draw(Canvas& canvas) {
  if (card_ == Card::level) {
    draw_level_captions(canvas);
  } else if (card_ == Card::scores) {
    draw_scores(canvas);
  } else {
    draw_title_card(canvas);
  }
}

void AttractScreen::draw_title_card(Canvas& canvas) const {
  constexpr double scale = 0.95;
  Rect rest{120, 250, 960, 700};  // left of the planet
  draw_logo(canvas, {rest.x, rest.y}, scale, input.screen_seconds);
  cut_top(rest, scale * logo_size.y, 126);
  flow_text(canvas, tr("One gun. One orbit.\nAn enemy that knows where you will be."), rest,
            {.size = 34, .color = canvas.palette().text}, 110);
  draw_invitation(canvas, cut_top(rest, 60), Align::left);
}

// All along the bottom edge: a boss's bar has the top, and a moon's orbit reaches nearly this far.
void AttractScreen::draw_level_captions(Canvas& canvas) const {
  constexpr double scale = 0.3;
  Rect whole = inset(input.visible, 56, 22);
  Rect line = cut_bottom(whole, 60);
  draw_logo(canvas, {line.x, line.centre().y + 14 - scale * logo_size.y}, scale,
            input.screen_seconds);
  line = inset(line, scale * logo_size.x + 40, 0);
  if (!xray_on()) return draw_invitation(canvas, line, Align::centre);
  const Text pressed = key_for(input, Action::xray);
  const Text key = pressed.empty() ? tr("X-ray") : Text(pressed);
  const Text words = xray_caption(world_);
  const double width = prompts_width(canvas, {{key, words}}, 24) + 50;
  Rect plate = middle_of(line, width, line.height);
  const double more = width > line.width ? 2 * canvas.ruler().readable(24) : 0;
  plate = {plate.x, plate.y - more, plate.width, plate.height + more};
  canvas.note({.kind = Drawn::Kind::layer});
  draw_plate(canvas, plate);
  draw_prompt(canvas, {key, words}, inset(plate, 24, 2), 24);
}

void AttractScreen::draw_scores(Canvas& canvas) const {
  const Page page = page_of(input);
  draw_widget(canvas, {.kind = WidgetKind::title,
                       .rect = page.heading,
                       .label = in_capitals(tr("High scores")),
                       .value = difficulty_label(profile.settings.difficulty)});
  const auto draw_table = [&](std::string_view title, const ScoreTableId& table, Rect area) {
    draw_text(canvas, in_capitals(title), cut_top(area, 52, 20),
              {.size = 34, .color = canvas.palette().accent, .bold = true, .spacing = 4});
    for (std::size_t place = 0; place < scores_per_table; ++place) {
      const double delay = 0.07 * static_cast<double>(place);
      const auto fading = canvas.with_opacity(eased_in(input.screen_seconds, delay, 0.3));
      draw_score_row(canvas, row_of(area, place, scores_per_table, score_row_gap),
                     profile.scores().top(table), place);
    }
  };
  draw_table(tr("Arcade"), arcade_table_, column_of(page.body, 0, 2, 40));
  draw_table(tr_name(*world_.level), level_table_, column_of(page.body, 1, 2, 40));
  draw_invitation(canvas, page.footer, Align::centre);
}

void AttractScreen::draw_invitation(Canvas& canvas, Rect box, Align align) const {
  const double pulse = 0.85 + 0.15 * std::sin(input.screen_seconds * 3);
  draw_text(canvas, in_capitals(tr("Press any button")), box,
            {.size = 30,
             .color = faded(canvas.palette().gold, pulse),
             .bold = true,
             .align = align,
             .spacing = 8});
}

}  // namespace

std::unique_ptr<Screen> make_attract_screen(Context& context) {
  return std::make_unique<AttractScreen>(context);
}

}  // namespace pd
