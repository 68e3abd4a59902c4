#include "screens/game.hpp"

#include <stdexcept>
#include <utility>

#include "io/disk.hpp"
#include "play/fight_music.hpp"
#include "scene/hud/thumb_echo.hpp"
#include "screens/front/transfer.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double title_idle_seconds = 15;
constexpr double kiosk_idle_seconds = 30;
constexpr double pad_awake_seconds = 30;  // the desktop does not count a gamepad as activity
constexpr double pads_found_seconds = 0.4;
constexpr double page_slide_seconds = 0.28;

// The press that opens a screen must not also act on it.
Controls without_presses(const Controls& controls) {
  return {.held = controls.held,
          .pointer = {.x = controls.pointer.x, .y = controls.pointer.y},
          .stick = controls.stick,
          .any_held = controls.any_held,
          .last_device = controls.last_device,
          .last_pad = controls.last_pad,
          .focus_lost = controls.focus_lost,
          .pad_unplugged = controls.pad_unplugged,
          .pad_missing = controls.pad_missing};
}

Loaded<std::unique_ptr<Screen>> screen_for_level(Context& context, const LevelEntry& entry) {
  if (!entry.level) return {std::nullopt, entry.problems};
  return {make_play_screen(context, entry), {}};
}

Loaded<std::unique_ptr<Screen>> screen_for_replay(Context& context,
                                                  const std::filesystem::path& path,
                                                  bool races = false) {
  Loaded<Replay> replay = load_replay(path);
  if (!replay.value) return {std::nullopt, replay.problems};
  if (races) return make_race_screen(context, *replay.value);
  return {make_replay_viewer(context, std::move(*replay.value)), {}};
}

// Problems name the file alone, since a page's folders mean nothing to a player.
Loaded<std::unique_ptr<Screen>> screen_for_file(Context& context,
                                                const std::filesystem::path& path) {
  const std::string name = to_utf8(path.filename());
  const bool is_replay = is_replay_file(path);
  if (!is_replay && !could_be_a_level(path)) {
    return {std::nullopt, {{.cause = tr("{file} is not a level or a replay.", {{"file", name}})}}};
  }
  Loaded<std::unique_ptr<Screen>> screen =
      is_replay ? screen_for_replay(context, path) : screen_for_level(context, open_level(path));
  for (Problem& problem : screen.problems) {
    if (problem.file.starts_with(to_utf8(path)))
      problem.file.replace(0, to_utf8(path).size(), name);
  }
  return screen;
}

// A level is named as --level names it, but a .toml file that is not there yet is a new one.
Loaded<std::unique_ptr<Screen>> screen_for_editing(Context& context, const std::string& wanted) {
  if (wanted.empty()) return make_editor_screen(context, std::nullopt);
  const LevelEntry entry = find_level(wanted, context.launch.resource_dir, context.launch.data_dir);
  if (entry.path.empty()) return {std::nullopt, entry.problems};
  return make_editor_screen(context, entry.path);
}

Loaded<std::unique_ptr<Screen>> screen_for_campaign(Context& context) {
  Loaded<RunPlan> plan = context.starter.campaign_plan(context.profile.settings.difficulty);
  if (!plan.value) return {std::nullopt, plan.problems};
  plan.value->rank = context.launch.rank;
  if (const auto fault = campaign_plan_fault(*plan.value))
    return {std::nullopt, {{.cause = *fault}}};
  return {make_play_screen(context, *plan.value, RunMode::campaign), {}};
}

Loaded<std::unique_ptr<Screen>> screen_for_launch(Context& context) {
  const Launch& launch = context.launch;
  if (launch.opening == Opening::campaign) return screen_for_campaign(context);
  if (launch.opening == Opening::level_select) return {make_level_select_screen(context), {}};
  if (launch.opening == Opening::attract) return {make_attract_screen(context), {}};
  if (launch.opening == Opening::arcade) {
    const RunPlan plan = context.starter.arcade_plan(context.profile.settings.difficulty);
    return {make_play_screen(context, plan, RunMode::arcade), {}};
  }
  if (launch.opening == Opening::editor) return screen_for_editing(context, launch.subject);
  if (launch.opening == Opening::replay || launch.opening == Opening::race) {
    return screen_for_replay(context, path_from_utf8(launch.subject),
                             launch.opening == Opening::race);
  }
  return screen_for_level(context,
                          find_level(launch.subject, launch.resource_dir, launch.data_dir));
}

}  // namespace

Game::Game(Launch launch, Settings settings, Audio& audio)
    : context_(std::move(launch), std::move(settings), audio),
      seats_unannounced_(context_.launch.players > 1),
      bound_names_{context_.profile.settings.bindings, context_.profile.settings.bindings_2} {
  open_first_screen();
  settle();
  choose_music();
  if (const auto points = context_.launch.score_to_beat)
    notify(tr("Score to beat: {score}", {{"score", *points}}));
  if (context_.launch.once && context_.launch.subject.ends_with(".toml"))
    notify(tr("Pause to keep or edit this level."));
}

void Game::open_first_screen() {
  context_.screens.open(make_title_screen(context_));
  if (context_.launch.opening == Opening::title) return;
  Loaded<std::unique_ptr<Screen>> screen = screen_for_launch(context_);
  if (!screen.value) throw std::runtime_error(summarise(screen.problems));
  context_.screens.open(std::move(*screen.value));
}

Requests Game::update(const Controls& controls, Viewport viewport, double seconds,
                      const SeatControls& seats) {
  take_controls(controls, viewport, seconds);
  take_seats(seats);
  follow_settings();
  steer_by_touch();
  if (!controls.dropped_file.empty()) {
    open_dropped(controls.dropped_file);
  } else if (!offer_stick_setup() && !leave_idle_screen()) {
    context_.screens.top().update();
  }
  follow_settings();
  settle();
  choose_music();
  follow_saving();
  context_.feedback.notices.advance(context_.input.seconds);
  context_.backdrop.advance(context_.input.seconds, context_.screens.top().shows_title());
  return context_.feedback.requests;
}

void Game::follow_settings() {
  FrameInput& input = context_.input;
  for (std::size_t seat = 0; seat < seat_count; ++seat) {
    const BindingNames& names = seat == 0 ? settings().bindings : settings().bindings_2;
    if (bound_names_[seat] == names) continue;
    bound_names_[seat] = names;
    input.seat_bindings[seat] = from_names(names);
  }
  input.bindings = input.seat_bindings[seat_of(seating(), last_source(input.controls))];
  context_.input.one_button = context_.profile.settings.one_button;
  context_.language.follow(settings().language, context_.feedback.notices);
  choose_layout();
}

void Game::choose_layout() {
  const double scale = settings().large_layout ? smallest_scale : fitted_scale_;
  const double dense_scale = fitted_scale_ > 0 ? std::max(fitted_scale_, smallest_editor_scale) : 0;
  context_.input.fit_to(context_.screens.top().has_large_layout() ? scale : dense_scale);
  context_.input.has_room_for_editor = fitted_scale_ == 0 || fitted_scale_ >= smallest_editor_scale;
}

void Game::take_controls(const Controls& controls, Viewport viewport, double seconds) {
  FrameInput& input = context_.input;
  input.take(controls, viewport, seconds);
  const bool on_pad = controls.last_device == Device::gamepad;
  context_.feedback.requests = {
      .quit = controls.quit,
      .hide_cursor = on_pad,
      .keep_awake = context_.launch.kiosk || (on_pad && input.idle_seconds < pad_awake_seconds)};
}

void Game::take_seats(const SeatControls& seats) {
  FrameInput& input = context_.input;
  input.seats = seats;
  if (take_new_pad(context_.starter.party, input.controls)) seats_unannounced_ = true;
  // The pads that were there all along are found only after the first frame.
  if (input.screen_seconds > pads_found_seconds && std::exchange(seats_unannounced_, false)) {
    notify(tr("Player 1: {first}. Player 2: {second}. Pause to change.",
              {{"first", seat_label(seating(), 0)}, {"second", seat_label(seating(), 1)}}));
  }
}

void Game::steer_by_touch() {
  const Screen& screen = context_.screens.top();
  if (!screen.is_in_play()) return;
  const World& world = *screen.world();
  const Loadout& loadout = loadout_of(world, 0);
  Thumbs::Setup setup{.left_handed = context_.profile.settings.left_handed,
                      .stick_label = fire_label(loadout),
                      .brake_label = brake_label(loadout),
                      .decoy_label = decoy_label(loadout)};
  if (const double meter = loadout.decoy.meter; meter > 0 && !loadout.decoy.is_thrown()) {
    setup.decoy = std::min(world.satellites[0].decoy_charge / meter, 1.0);
  }
  FrameInput& input = context_.input;
  if (!seating().second) return thumbs_.steer(input, setup);
  FrameInput own = own_input(input, context_.starter.party, 0);
  thumbs_.steer(own, setup);
  input.seats[0] = own.controls;
  if (own.controls.pressed[Action::pause]) input.controls.pressed.set(Action::pause);
  if (input.controls.last_device == Device::touch) input.controls.pointer = {};
}

// Only a press opens the set-up, since systems list pedals and even some mice as sticks.
bool Game::offer_stick_setup() {
  const Controls& controls = context_.input.controls;
  const Screen& top = context_.screens.top();
  const std::optional<RawPress>& press = controls.raw_press;
  const bool asked = press && !press->mapped && press->control.kind == RawControl::Kind::button &&
                     !controls.button_pressed;
  if (!(asked || controls.unmapped_stick_plugged) || top.sets_up_a_stick()) return false;
  if (asked && !top.is_in_play()) {
    context_.screens.open(make_stick_setup_screen(context_));
    return true;
  }
  Notices& notices = context_.feedback.notices;
  if (!asked || notices.showing().empty()) {
    notices.post(tr("New stick: press one of its buttons in any menu to set it up"));
  }
  return false;
}

void Game::open_dropped(const std::string& file) {
  const std::filesystem::path path = path_from_utf8(file);
  if (is_zip_file(path) && !context_.launch.kiosk) return ask_to_import(context_, path);
  Loaded<std::unique_ptr<Screen>> screen = screen_for_file(context_, path);
  if (!screen.value) {
    context_.feedback.notices.post(screen.problems);
    context_.feedback.audio.play(InterfaceSound::refuse);
    return;
  }
  context_.screens.close_all();
  context_.screens.open(std::move(*screen.value));
}

bool Game::leave_idle_screen() {
  const bool on_title = context_.screens.is_on_title();
  if (!on_title && (!context_.launch.kiosk || context_.screens.top().runs_unattended()))
    return false;
  const double patience = context_.input.one_button ? 2 : 1;  // waiting for a scan is not idling
  if (context_.input.idle_seconds <
      patience * (on_title ? title_idle_seconds : kiosk_idle_seconds)) {
    return false;
  }
  // In a kiosk the next players are other people.
  Players& party = context_.starter.party;
  if (context_.launch.kiosk && context_.launch.players == 1) party = {};
  context_.screens.close_all();
  context_.screens.open(make_attract_screen(context_));
  return true;
}

void Game::follow_saving() {
  Notices& notices = context_.feedback.notices;
  saving_news_ = context_.profile.update(context_.input.seconds);
  for (const Problem& problem : saving_news_.mended) notices.post(describe(problem));
  if (!saving_news_.failure) saving_news_.failure = context_.backups.update(context_.input.seconds);
  if (!saving_news_.failure) return;
  if (std::exchange(saving_has_failed_, true)) {
    notices.post(
        tr("Saving has failed again.\n{cause}", {{"cause", describe(*saving_news_.failure)}}));
  } else {
    notices.post_cannot_save(describe(*saving_news_.failure));
  }
}

// Gives each screen that comes to the top an update with no input, so that it can be drawn.
void Game::settle() {
  const double seconds = std::exchange(context_.input.seconds, 0);
  while (context_.screens.apply()) {
    context_.input.controls = without_presses(context_.input.controls);
    for (Controls& seat : context_.input.seats) seat = without_presses(seat);
    context_.input.screen_seconds = 0;
    context_.input.idle_seconds = 0;
    context_.feedback.focused_label.clear();
    context_.feedback.awaits_calm = false;
    choose_layout();
    context_.screens.top().on_show();
    steer_by_touch();
    context_.screens.top().update();
  }
  context_.input.seconds = seconds;
}

void Game::choose_music() {
  const ScreenStack& screens = context_.screens;
  const World* world = screens.world();
  context_.feedback.audio.set_music(world != nullptr ? world->level->look.music
                                                     : music_named("title"));
  context_.feedback.audio.set_layers(world != nullptr ? music_layers_for(*world) : MusicLayers{});
  context_.feedback.audio.set_paused(world != screens.top().world());
}

void Game::draw(Canvas& canvas) {
  PictureOptions options = canvas.options();
  options.least_text = context_.input.ruler.readable(0);
  canvas.set_options(options);
  Screen& screen = context_.screens.top();
  screen.draw_behind(canvas);
  {
    const double arrived = eased_in(context_.input.screen_seconds, 0, page_slide_seconds);
    const auto sliding = canvas.moved({0, 22 * (1 - arrived)});
    const auto fading = canvas.with_opacity(arrived);
    screen.draw(canvas);
  }
  const Controls& first = own_controls(context_.input, context_.starter.party, 0);
  if (screen.is_in_play() && first.last_device == Device::touch) {
    thumbs_.draw(canvas);
    for (const std::optional<Vec2>& thumb : thumbs_.places()) {
      if (thumb) draw_thumb_echo(canvas, *screen.world(), *thumb, context_.input.target(80));
    }
  }
  context_.feedback.notices.draw(canvas);
}

std::optional<Problem> Game::save_on_exit() {
  context_.screens.close_all();
  context_.screens.apply();
  const std::optional<Problem> lost_work = context_.backups.finish();
  const std::optional<Problem> lost_play = context_.profile.finish_saving();
  return lost_play ? lost_play : lost_work;
}

Settings& Game::settings() {
  return context_.profile.settings;
}

void Game::notify(std::string text) {
  context_.feedback.notices.post(std::move(text));
}

void Game::notify_cannot_save(std::string_view cause) {
  context_.feedback.notices.post_cannot_save(cause);
}

std::string_view Game::screen_name() const {
  return context_.screens.top().name();
}

std::string_view Game::screen_subject() const {
  const World* world = context_.screens.world();
  return world != nullptr ? world->level->name : std::string_view{};
}

}  // namespace pd
