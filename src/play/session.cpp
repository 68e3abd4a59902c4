#include "play/session.hpp"

#include <array>
#include <utility>

#include "profile/open_satellites.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/layout.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double rewind_speed = 2;
constexpr double page_dim = 0.62;
constexpr double horizon_shadow_depth = 50;

struct Jolt {
  EventType cause;
  double strength;
  double seconds;
  bool shared = false;  // or else felt only by the player whom it befell
};

constexpr std::array<Jolt, 8> jolts{{{EventType::graze, 0.2, 0.06},
                                     {EventType::shield_hit, 0.3, 0.1, true},
                                     {EventType::planet_hit, 0.6, 0.25, true},
                                     {EventType::gun_knocked_out, 0.7, 0.4},
                                     {EventType::satellite_hit, 0.85, 0.3},
                                     {EventType::satellite_wrecked, 1, 0.7},
                                     {EventType::satellite_destroyed, 1, 0.7},
                                     {EventType::planet_destroyed, 1, 1.2, true}}};

void ask_for_rumble(Rumble& rumble, int rumble_percent, const World& world, Player player) {
  for (const Event& event : world.events) {
    for (const Jolt& jolt : jolts) {
      if (jolt.cause != event.type || (!jolt.shared && event.player != player)) continue;
      const double strength = jolt.strength * rumble_percent / 100;
      if (strength > rumble.strength) rumble = {strength, jolt.seconds};
    }
  }
}

// The light aim assist does not count: it only puts a stick level with a mouse.
bool has_assistance(const Settings& settings) {
  return settings.one_button || settings.auto_fire || settings.lead_marker ||
         settings.game_speed_percent < 100;
}

Text mode_caption(const Recorder& recorder) {
  if (recorder.mode() == RunMode::practice) return tr("Practice");
  if (recorder.mode() == RunMode::taken_over) return tr("Taken over");
  if (recorder.mode() == RunMode::daily) return tr("Daily run");
  const std::optional<Journey>& journey = recorder.run().journey;
  return facts_text({journey && journey->flying_on ? tr("Flying on") : Text(),
                     recorder.assisted() ? tr("Assisted") : Text()});
}

}  // namespace

Session::Session(const FrameInput& input, Feedback& feedback, Profile& profile, RunStarter& starter,
                 Recorder recorder, SeenRun continues)
    : input_(input),
      feedback_(feedback),
      profile_(profile),
      starter_(starter),
      recorder_(std::move(recorder)),
      keeper_(profile, recorder_, std::move(continues)),
      crew_(input, starter.party, profile.settings),
      wants_countdown_(run().tick > 0) {
  crew_.set_paired(world().satellites.size() > 1);
  list_locked_satellites();
}

void Session::list_locked_satellites() {
  locked_.clear();
  opened_.clear();
  if (!run().plan.campaign) return;
  for (const Module& satellite : run().plan.campaign->satellites) {
    if (!is_open(profile_.achievements(), satellite)) locked_.push_back(&satellite);
  }
}

void Session::announce_satellites() {
  for (const Module* satellite : locked_) {
    if (!is_open(profile_.achievements(), *satellite)) continue;
    opened_.push_back(satellite);
    feedback_.audio.play(InterfaceSound::high_score);
    feedback_.notices.post(tr("New satellite: {satellite}. Choose it before your next campaign.",
                              {{"satellite", tr_name(*satellite)}}));
  }
  for (const Module* satellite : opened_) std::erase(locked_, satellite);
}

void Session::keep_up() {
  keeper_.follow(recorder_, input_.seconds, starter_.now());
  if (world().outcome != Outcome::playing) announce_satellites();
}

void Session::save() {
  keeper_.save(recorder_);
  announce_satellites();
}

void Session::end() {
  keeper_.end(recorder_);
  announce_satellites();
}

void Session::admit_partner() {
  if (crew_.is_paired()) return;
  crew_.set_paired(true);
  crew_.take_hold();
  if (is_choosing(run()) || world().outcome != Outcome::playing) return;
  tick();
  save();
  wants_countdown_ = true;
}

// In a campaign that takes the cue away, the X-ray would give it back.
void Session::note_assistance() {
  const bool peeks = xray_ && run().journey && !world().level->satellite.cue;
  if (peeks || crew_.has_pilot() || has_assistance(profile_.settings)) recorder_.mark_assisted();
}

void Session::toggle_xray() {
  xray_ = !xray_;
  note_assistance();
}

void Session::tick() {
  if (is_choosing(run())) return;
  note_assistance();
  keeper_.set_partner_is_pilot(crew_.has_pilot());
  recorder_.step(crew_.next_input(world()));
  view_.observe(world());
  feedback_.audio.play(world().events);
  for (const Satellite& satellite : world().satellites) {
    ask_for_rumble(feedback_.requests.rumble[satellite.player], profile_.settings.rumble_percent,
                   world(), satellite.player);
  }
}

void Session::play() {
  const double speed = profile_.settings.game_speed_percent / 100.0;
  for (int ticks = clock_.advance(input_.seconds, speed); ticks > 0; --ticks) {
    if (world().outcome == Outcome::playing) tick();
  }
  view_.advance(input_.seconds, speed);
  shown_seconds_ += input_.seconds;
}

void Session::linger() {
  view_.advance(input_.seconds);
  shown_seconds_ += input_.seconds;
}

void Session::hold_still() {
  shown_seconds_ += input_.seconds;
}

void Session::single_step() {
  if (world().outcome != Outcome::playing) return;
  tick();
  view_.scene().advance(tick_seconds);
}

void Session::rewind() {
  if (recorder_.rewind(clock_.advance(input_.seconds, rewind_speed)) > 0) cut_picture();
}

void Session::jump_back(double seconds) {
  recorder_.rewind(to_ticks(seconds));
  cut_picture();
  wants_countdown_ = true;
}

bool Session::take_countdown() {
  return std::exchange(wants_countdown_, false);
}

void Session::cut_picture() {
  view_.reset();
  crew_.cut();
}

void Session::next_level() {
  cut_picture();
  shown_seconds_ = 0;
  crew_.take_hold();
  tick();
}

void Session::fly_on() {
  recorder_.step(fly_on_input());
  save();
}

void Session::choose(std::size_t choice, std::optional<std::size_t> slot) {
  const auto send = [this](std::size_t place) {
    TickInput input;
    input.choice = static_cast<std::uint8_t>(place);
    recorder_.step(input);
  };
  send(choice);
  if (slot) send(*slot);
  save();
  cut_picture();
  shown_seconds_ = 0;
  wants_countdown_ = false;
}

void Session::start(Recorder recorder) {
  recorder_ = std::move(recorder);
  keeper_ = RunKeeper(profile_, recorder_);
  crew_.set_paired(world().satellites.size() > 1);
  list_locked_satellites();
  cut_picture();
}

void Session::retry() {
  end();
  if (const auto place = keeper_.place(); place && !is_over(run())) {
    feedback_.notices.post(
        tr("That run is number {place} in the high scores.", {{"place", *place + 1}}));
  }
  const RunMode mode = keeper_.is_ranked() ? recorder_.mode() : RunMode::practice;
  start(starter_.begin(run().plan, mode, true, challenge_.seed));
}

void Session::start_wave(std::int32_t wave) {
  // The level has these already, and naming them keeps a retry from fitting them again.
  const RunPlan& plan = run().plan;
  start_practice(
      {.levels = {world().level}, .modules = plan.modules, .satellites = plan.satellites}, wave);
}

// The seed stays, so that a level's maker sees only what the edit changed.
void Session::start_practice(RunPlan plan, std::int32_t wave) {
  if (keeper_.is_ranked()) end();
  const auto last_wave = static_cast<std::int32_t>(plan.levels.front()->waves.size()) - 1;
  plan.seed = run().plan.seed;
  plan.difficulty = run().plan.difficulty;
  plan.first_wave = std::clamp(wave, 0, last_wave);
  plan.players = crew_.is_paired() ? 2 : 1;
  start({std::move(plan), RunMode::practice, starter_.now()});
}

void Session::become_practice() {
  if (!keeper_.is_ranked() || is_over(run())) return;
  end();
  Replay replay = recorder_.replay();
  replay.mode = RunMode::practice;
  recorder_ = Recorder(std::move(replay), run());
  keeper_ = RunKeeper(profile_, recorder_);
}

bool Session::reload() {
  if (!watcher_ || !watcher_->changed(input_.seconds)) return false;
  const LevelEntry entry = open_level(watcher_->path());
  level_problems_ = entry.problems;
  for (Problem& problem : level_problems_) problem.file = entry.name;  // the folder is known
  feedback_.audio.play(entry.level ? InterfaceSound::prompt : InterfaceSound::refuse);
  if (entry.level) start_practice({.levels = {entry.level}}, world().waves.index);
  return true;
}

SceneView Session::scene_view() const {
  SceneView view;
  view.alpha = world().outcome == Outcome::playing ? clock_.alpha() : 1;
  view.xray = xray_;
  return view;
}

HudView Session::hud_view() const {
  HudView hud{.level_number = starter_.level_number(run()),
              .best = keeper_.best_before().score,
              .banked = run().banked,
              .lap = lap_reached(run()),
              .has_thumbs = own_controls(input_, starter_.party, 0).last_device == Device::touch};
  const std::optional<Rival>& named = challenge_.rival;
  const bool races = named && named->first_wave == run().plan.first_wave;
  if (races) hud.rival = named->score;
  const Rival& rival = races ? *named : keeper_.best_before();
  if (rival.score == 0) return hud;
  const Standing standing = standing_against(rival, run().splits, score_of(run()));
  hud.lead = standing.lead;
  hud.lead_is_live = standing.is_live;
  return hud;
}

void Session::draw_in_play(Canvas& canvas, const std::function<void()>& under_the_action) {
  SceneView live = scene_view();
  live.dim = 1 - eased_in(shown_seconds_, 0, 0.35);
  crew_.add_sights(live, world());
  const Text mode = in_capitals(mode_caption(recorder_));
  HudView hud = hud_view();
  hud.mode = mode;
  view_.draw(canvas, world(), live, hud, under_the_action);
  draw_level_problems(canvas);
}

void Session::draw_as_horizon(Canvas& canvas) {
  const double sunk = eased_in(input_.screen_seconds, 0, 1.2);
  SceneView distant;
  distant.backdrop = true;
  distant.zoom = 1 + 0.2 * sunk;
  distant.offset = {0, -field_half_height * sunk};
  distant.dim = page_dim - 0.2 * sunk;
  view_.scene().draw(canvas, world(), distant);

  // The footer's words cross the planet, so its foot is in shadow.
  Rect sky = canvas.visible();
  const Color shadow = faded(black, 0.6 * sunk);
  canvas.rectangle(cut_bottom(sky, sky.bottom() - page_of(input_).footer.y), shadow);
  canvas.gradient_down(cut_bottom(sky, horizon_shadow_depth), faded(black, 0), shadow);
}

void Session::draw_behind_page(Canvas& canvas) {
  SceneView still = scene_view();
  still.dim = page_dim * eased_in(input_.screen_seconds, -0.05, 0.3);
  view_.scene().draw(canvas, world(), still);
  draw_level_problems(canvas);
}

void Session::draw_level_problems(Canvas& canvas) const {
  if (level_problems_.empty()) return;
  constexpr double line_height = 30;
  constexpr int max_lines = 5;
  const Palette& palette = canvas.palette();
  const std::string text = describe(level_problems_);
  const TextStyle style{.size = 23, .color = palette.text, .max_width = 980};
  const int lines = std::min(canvas.paragraph_lines(text, style), max_lines);
  const Rect plate{440, 20, 1040, 72 + lines * line_height};
  draw_plate(canvas, plate);
  draw_plate_edge(canvas, plate, {.width = 2, .color = palette.danger, .glow = 8});
  canvas.text(in_capitals(tr("That save has a problem. The last good level plays on.")),
              {plate.x + 30, 52},
              {.size = 22, .color = palette.danger, .bold = true, .spacing = 2});
  canvas.paragraph(text, {plate.x + 30, 90}, style, line_height, max_lines);
}

}  // namespace pd
