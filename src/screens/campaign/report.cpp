#include "screens/campaign/report.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "art/module_icons.hpp"
#include "play/session.hpp"
#include "profile/run_words.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/context.hpp"
#include "screens/front/score_table.hpp"
#include "screens/run/ways_out.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double report_text_size = 26;

struct Story {
  std::shared_ptr<const Campaign> campaign;
  ScoreEntry entry;
  Text caption;
  Text news;
};

Story story_of(const Session& session) {
  const Run& run = session.run();
  Story story{run.plan.campaign, {.points = score_of(run), .report = report_of(run)}};
  note_progress(story.entry.reached, run);
  story.caption = facts_text(
      {run.journey && run.journey->twist != nullptr ? tr("Daily run")
                                                    : tr("Rank {rank}", {{"rank", run.plan.rank}}),
       difficulty_label(run.plan.difficulty), reached_text(story.entry.reached),
       duration_text(to_seconds(run.tick))});
  std::vector<std::string> opened;
  for (const Module* satellite : session.satellites_opened()) opened.push_back(tr_name(*satellite));
  story.news = opened.empty()
                   ? place_text(session)
                   : tr(plural("New satellite: {names}", "New satellites: {names}", opened.size()),
                        {{"names", list_text(opened, Joint::all)}});
  return story;
}

struct KillSource {
  std::string name;
  std::int64_t kills = 0;
  const Module* module = nullptr;
  bool is_theirs = false;
};

// The most first. Those that the campaign has no name for, or that are past `most`, come last as
// one.
std::vector<KillSource> kill_sources(const Campaign& campaign, const RunReport& report,
                                     std::size_t most) {
  std::vector<KillSource> sources;
  KillSource others{tr("Others")};
  for (const auto& [id, kills] : report.kills) {
    if (const auto index = find_module(campaign, id)) {
      sources.push_back({tr_name(campaign.modules[*index]), kills, &campaign.modules[*index]});
    } else if (id == cause_names[static_cast<std::size_t>(Cause::gun)]) {
      sources.push_back({tr("Your aim"), kills});
    } else if (id == cause_names[static_cast<std::size_t>(Cause::enemy_fire)]) {
      sources.push_back({tr("Their own fire"), kills, nullptr, true});
    } else {
      others.kills += std::min<std::int64_t>(kills, INT32_MAX);
    }
  }
  std::ranges::stable_sort(sources, std::greater{}, &KillSource::kills);
  for (; !sources.empty() && sources.size() + (others.kills > 0 ? 1 : 0) > most;
       sources.pop_back()) {
    others.kills += std::min<std::int64_t>(sources.back().kills, INT32_MAX);
  }
  if (others.kills > 0) sources.push_back(others);
  return sources;
}

// Draws the plate and its caption, and gives the rest.
Rect draw_report_column(Canvas& canvas, Rect plate, const Text& caption) {
  draw_plate(canvas, plate);
  Rect rest = inset(plate, 24, 12);
  draw_text(canvas, in_capitals(caption), cut_top(rest, 44), caption_style(canvas));
  return rest;
}

class ReportScreen final : public Screen {
 public:
  ReportScreen(Context& shared, Story story, MenuKind kind, Session* behind,
               std::function<void(Menu&)> offer_buttons);

  std::string_view name() const override { return "report"; }
  void on_show() override { menu_.restart(); }
  void update() override;
  void draw_behind(Canvas& canvas) override {
    behind_ != nullptr ? behind_->draw_behind_page(canvas) : Screen::draw_behind(canvas);
  }
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  const RunReport& report() const { return story_.entry.report; }
  double line_height() const {
    return std::max(1.16 * input.ruler.readable(report_text_size), 36.0);
  }
  double facts_height() const {
    return 88 + (2 + static_cast<double>(report().satellites.size())) * (line_height() + 6);
  }
  void draw_stages(Canvas& canvas, Rect plate) const;
  void draw_stage(Canvas& canvas, Rect row, std::size_t number, bool lost) const;
  void draw_kills(Canvas& canvas, Rect plate) const;
  void draw_facts(Canvas& canvas, Rect plate) const;

  Story story_;
  Session* behind_;
  std::function<void(Menu&)> offer_buttons_;
  HeldModules held_;
  Menu menu_;
};

ReportScreen::ReportScreen(Context& shared, Story story, MenuKind kind, Session* behind,
                           std::function<void(Menu&)> offer_buttons)
    : Screen(shared),
      story_(std::move(story)),
      behind_(behind),
      offer_buttons_(std::move(offer_buttons)),
      menu_(input, feedback, kind) {
  const Campaign& campaign = *story_.campaign;
  std::vector<std::string>& flown = story_.entry.report.satellites;
  std::erase_if(flown,
                [&](const std::string& id) { return find_satellite(campaign, id) == nullptr; });
  flown.resize(std::min(flown.size(), max_players));
  const Build build = build_named(campaign, report().modules);
  Level fitted;
  apply_build(fitted, campaign, build,
              flown.empty() ? nullptr : find_satellite(campaign, flown.front()));
  held_ = {campaign, build, fitted};
}

void ReportScreen::update() {
  if (behind_ != nullptr) behind_->linger();
  const double gap = input.space(18, 8);
  menu_.begin();
  Rect body = menu_.page(tr("Report"), story_.caption);
  menu_.shelf(cut_bottom(body, input.target(66), gap), {.item_width = 340});
  offer_buttons_(menu_);

  menu_.picture(cut_left(body, input.space(440, 570), gap),
                std::bind_front(&ReportScreen::draw_stages, this));
  menu_.picture(cut_left(body, input.space(600, 580), gap),
                std::bind_front(&ReportScreen::draw_kills, this));
  menu_.picture(cut_top(body, facts_height(), gap),
                std::bind_front(&ReportScreen::draw_facts, this));
  const double rows = std::clamp(std::floor((body.height + 8) / (input.target(84) + 8)), 1.0, 3.0);
  held_.offer_grid(menu_, body, (body.height + 8) / rows - 8.01);
  menu_.end();
}

void ReportScreen::draw_stage(Canvas& canvas, Rect row, std::size_t number, bool lost) const {
  const Palette& palette = canvas.palette();
  const Campaign& campaign = *story_.campaign;
  const auto stage = std::ranges::find(campaign.stages, report().route[number], &Stage::id);
  const bool known = stage != campaign.stages.end();
  const bool boss = known && stage->boss;
  const auto index = static_cast<std::size_t>(stage - campaign.stages.begin());
  const bool harder = std::ranges::any_of(
      campaign.acts, [&](const Act& act) { return std::ranges::count(act.harder, index) > 0; });

  const Vec2 bead = cut_left(row, 44, 12).centre();
  const Color ink = lost ? palette.danger : palette.accent;
  if (number > 0)
    canvas.line(bead - Vec2{0, row.height - 14}, bead - Vec2{0, 14},
                {.width = 2, .color = faded(palette.accent, 0.5)});
  if (boss) {
    draw_figure(canvas, chief_enemy_of(*stage->level), bead, 0.42 * row.height, 0);
  } else if (lost) {
    for (const Vec2 arm : {Vec2{9, 9}, Vec2{9, -9}})
      canvas.line(bead - arm, bead + arm, {.width = 4, .color = ink});
  } else {
    canvas.disc(bead, 8, ink);
  }
  const TextStyle style{.size = report_text_size,
                        .color = lost ? ink : (boss ? palette.gold : palette.text),
                        .bold = boss};
  cut_left(
      row,
      draw_text(canvas, known ? tr_name(*stage->level) : Text(report().route[number]), row, style)
          .width,
      12);
  const TextStyle note{.size = 20, .color = palette.text_dim, .align = Align::right};
  if (harder)
    draw_text(canvas, first_that_fits(canvas.ruler(), {tr("Harder"), ""}, row.width, note), row,
              note);
}

// The laps of flying on are one line, however many they were.
void ReportScreen::draw_stages(Canvas& canvas, Rect plate) const {
  const RunProgress& reached = story_.entry.reached;
  Rect rest = draw_report_column(canvas, plate, tr("Route"));
  const std::size_t entered = report().route.size();
  const std::size_t stages = entered - std::min<std::size_t>(reached.lap, entered);
  const auto room = static_cast<std::size_t>(rest.height / line_height());
  const std::size_t shown = std::min(stages, entered > room ? room - 1 : room);
  const double pitch =
      std::min(rest.height / static_cast<double>(shown + (shown < entered ? 1 : 0)), 50.0);
  for (std::size_t i = 0; i < shown; ++i) {
    const auto fading =
        canvas.with_opacity(eased_in(input.screen_seconds, 0.04 * static_cast<double>(i), 0.3));
    draw_stage(canvas, cut_top(rest, pitch), i, i + 1 == entered && !reached.cleared);
  }
  if (shown == entered) return;
  draw_text(canvas,
            shown == stages ? tr("Flew on to lap {lap}", {{"lap", reached.lap}})
                            : tr("And {count} more", {{"count", entered - shown}}),
            cut_top(rest, pitch),
            {.size = report_text_size, .color = canvas.palette().gold, .bold = true});
}

void ReportScreen::draw_kills(Canvas& canvas, Rect plate) const {
  const Palette& palette = canvas.palette();
  Rect rest = draw_report_column(canvas, plate, tr("Kills by source"));
  if (!story_.news.empty()) {
    const TextStyle style{.size = 28, .color = palette.gold, .bold = true, .align = Align::centre};
    draw_text(canvas, story_.news,
              cut_bottom(rest, canvas.ruler().height(story_.news, style, rest.width) + 4), style);
  }
  const double pitch = line_height() + 20;
  const std::vector<KillSource> sources =
      kill_sources(*story_.campaign, report(), static_cast<std::size_t>(rest.height / pitch));
  if (sources.empty()) return;
  const auto most = static_cast<double>(
      std::max<std::int64_t>(std::ranges::max(sources, {}, &KillSource::kills).kills, 1));
  const double grown = eased_in(input.screen_seconds, 0.2, 0.8);
  for (const KillSource& source : sources) {
    Rect row = cut_top(rest, pitch - 8, 8);
    const Color color = source.module != nullptr
                            ? module_color(palette, *source.module)
                            : (source.is_theirs ? palette.turret : palette.text_dim);
    Rect bar = cut_bottom(row, 8, 2);
    canvas.rectangle(bar, faded(palette.track, 0.6));
    canvas.rectangle(cut_left(bar, grown * bar.width * static_cast<double>(source.kills) / most),
                     color);
    const TextStyle figure{
        .size = report_text_size, .color = palette.text, .bold = true, .align = Align::right};
    cut_right(row, draw_text(canvas, number_text(source.kills), row, figure).width, 16);
    if (source.module != nullptr)
      draw_module_icon(canvas, source.module->icon, cut_left(row, row.height, 8).centre(),
                       0.46 * row.height);
    draw_text(canvas, source.name, row, {.size = report_text_size, .color = palette.text});
  }
}

void ReportScreen::draw_facts(Canvas& canvas, Rect plate) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, plate);
  Rect rest = inset(plate, 24, 10);
  // The label gives way to a value that needs the whole row.
  const auto fact = [&](Rect row, const Text& label, std::string_view value, double size,
                        Color color) {
    const Rect taken = draw_text(
        canvas, value, row, {.size = size, .color = color, .bold = true, .align = Align::right});
    cut_right(row, taken.width, 16);
    const TextStyle style{.size = report_text_size, .color = palette.text_dim};
    draw_text(canvas, first_that_fits(canvas.ruler(), {label, ""}, row.width, style), row, style);
    return taken;
  };
  const auto line = [&] { return cut_top(rest, line_height() + 6); };
  fact(cut_top(rest, 68), tr("Score"), number_text(story_.entry.points), 54, palette.gold);
  const std::vector<std::string>& flown = report().satellites;
  for (std::size_t i = 0; i < flown.size(); ++i) {
    const Module& satellite = *find_satellite(*story_.campaign, flown[i]);
    Rect row = line();
    draw_module_icon(canvas, satellite.icon, cut_right(row, row.height, 8).centre(),
                     0.46 * row.height);
    fact(row, flown.size() > 1 ? tr("Player {number}", {{"number", i + 1}}) : tr("Satellite"),
         tr_name(satellite), report_text_size, palette.text);
  }
  fact(line(), tr("Best burst"), tr(plural("{n} kill", "{n} kills", report().best_burst)),
       report_text_size, palette.text);
  fact(line(), tr("Seed"), report().seed, report_text_size, palette.text);
}

}  // namespace

std::unique_ptr<Screen> make_report_screen(Context& context, Session& session, bool is_signed) {
  const auto offer_buttons = [&context, &session, is_signed](Menu& menu) mutable {
    ScreenStack& screens = context.screens;
    offer_initials(context, menu, session, is_signed);
    offer_fly_on(context, menu, session);
    const bool lost = session.world().outcome == Outcome::lost;
    if (lost && menu.button(tr("Retry"))) retry_run(context, session);
    if (menu.button(tr("Watch replay")))
      screens.open(make_replay_viewer(context, session.recorder().replay()));
    if (!lost) {
      offer_main_menu(context, menu, session);
      if (menu.back_pressed()) menu.take_focus();
    } else if (menu.button(tr("Leave")) || menu.back_pressed()) {
      screens.close();
      screens.close();
    }
    offer_link(context, menu, session.recorder());
  };
  return std::make_unique<ReportScreen>(context, story_of(session), MenuKind::guarded, &session,
                                        offer_buttons);
}

std::unique_ptr<Screen> make_parting_report_screen(Context& context, const Session& session) {
  return std::make_unique<ReportScreen>(context, story_of(session), MenuKind::guarded, nullptr,
                                        [&context](Menu& menu) {
                                          if (menu.button(tr("Continue")) || menu.back_pressed())
                                            context.screens.close();
                                        });
}

std::unique_ptr<Screen> make_report_screen(Context& context,
                                           std::shared_ptr<const Campaign> campaign,
                                           const ScoreTableId& table, const ScoreEntry& entry) {
  const Text caption = facts_text(
      {entry.initials, difficulty_label(parse_table_id(table).value_or(TableKey{}).difficulty),
       reached_text(entry.reached), date_text(entry.date)});
  return std::make_unique<ReportScreen>(context, Story{std::move(campaign), entry, caption},
                                        MenuKind::usual, nullptr, [&context, entry](Menu& menu) {
                                          if (menu.button(tr("Watch replay")))
                                            watch_score(context, entry);
                                          if (menu.button(tr("Back")) || menu.back_pressed())
                                            context.screens.close();
                                        });
}

}  // namespace pd
