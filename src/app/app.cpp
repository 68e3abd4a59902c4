#include "app/app.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <utility>

#include "app/sudden_end.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "platform/console.hpp"
#include "platform/host.hpp"
#include "platform/main_loop.hpp"
#include "platform/page.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// On a faster monitor, missing its rate is no reason for a plainer picture.
constexpr double shortest_budget_seconds = 1.0 / 60;

// Under this, as in a window lower than 540 points, fingers and eyes need the large layout.
constexpr double least_points_per_unit = 0.5;

WindowSetup window_setup(const Settings& settings) {
  return {.placement = {settings.window_width, settings.window_height, settings.monitor},
          .fullscreen = settings.fullscreen,
          .vsync = settings.vsync};
}

Volumes volumes_in(const Settings& settings) {
  return {.master = settings.master_volume_percent / 100.0,
          .music = settings.music_volume_percent / 100.0,
          .effects = settings.effects_volume_percent / 100.0};
}

EffectQuality quality_for(QualitySetting setting, const QualityGovernor& governor) {
  if (setting == QualitySetting::automatic) return governor.limit(EffectQuality::high);
  if (setting == QualitySetting::low) return EffectQuality::low;
  return setting == QualitySetting::medium ? EffectQuality::medium : EffectQuality::high;
}

PictureOptions picture_options(const Settings& settings, const QualityGovernor& governor) {
  return {.colour_blind = settings.colour_blind_palette,
          .high_contrast = settings.high_contrast,
          .shake = settings.shake_percent / 100.0,
          .flashes = settings.flash_percent / 100.0,
          .quality = quality_for(settings.quality, governor),
          .bloom = settings.quality == QualitySetting::automatic
                       ? governor.allows_bloom()
                       : settings.quality == QualitySetting::high,
          .cue = settings.cue};
}

std::string loss_text(const Problem& cause) {
  return "the latest play or editing is lost: " + describe(cause);
}

struct RunningApp {
  RunningApp(const CommandLine& command_line, const Launch& launch) : app(command_line, launch) {}

  SdlSession session;
  App app;
  SuddenEndGuard guard{[this] {
    app.save_on_exit();
    if (const auto& cause = app.unsaved()) print_error(loss_text(*cause));
  }};
};

}  // namespace

App::App(const CommandLine& command_line, const Launch& launch)
    : assets_dir_(launch.resource_dir / "assets"),
      mute_(command_line.mute),
      kiosk_(command_line.kiosk),
      verbose_log_(command_line.verbose),
      settings_store_(launch.data_dir, command_line),
      game_(launch, settings_store_.initial(), audio_),
      window_(window_setup(settings_store_.initial())),
      canvas_(window_.renderer(), launch.resource_dir / "fonts"),
      applied_(settings_store_.initial()),
      placement_(window_.placement()),
      settings_worker_([this] { settings_saving_ = settings_store_.save(settings_to_save_); },
                       launch.saves_in_background) {
  verbose_log_.say("data", launch.data_dir ? to_utf8(*launch.data_dir) : "none");
  verbose_log_.say("renderer", window_.renderer_name());
  window_.set_icon(assets_dir_ / "icon.bmp");
  apply_settings();
  devices_.set_seating(game_.seating());
  for (const Problem& problem : settings_store_.problems()) print_error(describe(problem));
  if (Problems problems = settings_store_.problems(); !problems.empty()) {
    problems.front().file = "settings.toml";  // the whole path would crowd out the cause
    game_.notify(summarise(problems));
  }
}

bool App::frame(double seconds) {
  const double started_seconds = clock_seconds();
  devices_.set_window_size(window_.size_in_points());
  const Controls& controls = devices_.poll(seconds, window_.density());
  if (devices_.textures_lost()) canvas_.recreate_textures();
  follow_window();
  take_window_keys(controls);

  const PixelSize size = window_.drawable_size();
  const Viewport viewport{size.width, size.height};
  has_touch_ = has_touch_ || controls.last_device == Device::touch;
  const double scale = viewport.scale() / window_.density().y;
  game_.fit_to(has_touch_ || (is_in_page() && scale < least_points_per_unit) ? scale : 0);
  const Requests requests = game_.update(controls, viewport, seconds, devices_.seats());
  if (requests.quit || controls.quit) {
    save_on_exit();
    return false;
  }
  report(game_.saving_news());
  game_.notify(take_page_notice());
  // A page runs a frame of no time inside each press, and nobody would see it.
  const bool in_press = is_in_page() && started_ && seconds == 0;
  if (window_.visible() && !in_press) draw(viewport, seconds, started_seconds);
  drew_last_frame_ = started_ && window_.visible();

  obey(requests);
  if (const std::string problem = audio_.update(); !problem.empty()) print_error(problem);
  if (game_.settings() != applied_ || window_.fullscreen() != applied_.fullscreen) {
    apply_settings();
    settings_changed_ = true;
  }
  keep_settings(controls.focus_lost ? HUGE_VAL : seconds);  // a hidden page gets no more frames
  verbose_log_.follow(game_, viewport);
  if (!started_) finish_starting();
  return true;
}

Pacing App::pacing() const {
  return {.visible = window_.visible(),
          .vsync = applied_.vsync,
          .frame_cap = applied_.frame_cap,
          .refresh_hz = window_.refresh_hz()};
}

// Whatever the first picture does not need waits until it is on the screen.
void App::finish_starting() {
  started_ = true;
  if (!mute_) {
    const AudioOpening opening = audio_.open(assets_dir_);
    if (opening.result == AudioOpening::Result::bad_asset) throw std::runtime_error(opening.cause);
    verbose_log_.say("sound", opening.cause.empty() ? "playing" : opening.cause);
  }
  devices_.gamepads().start();
}

void App::take_window_keys(const Controls& controls) {
  if (controls.pressed[Action::frame_graph]) graph_shown_ = !graph_shown_;
  if (controls.pressed[Action::fullscreen] && !kiosk_) {
    game_.settings().fullscreen = !window_.fullscreen();
  }
}

// Only a change counts as a choice: a window that was shrunk to fit keeps its saved size.
void App::follow_window() {
  window_.follow_desktop();
  const Placement now = window_.placement();
  Settings& settings = game_.settings();
  if (window_.fullscreen() != applied_.fullscreen) settings.fullscreen = window_.fullscreen();
  if (now.monitor != placement_.monitor) settings.monitor = now.monitor;
  if (now.width != placement_.width || now.height != placement_.height) {
    settings.window_width = std::clamp(now.width, min_window_width, max_window_side);
    settings.window_height = std::clamp(now.height, min_window_height, max_window_side);
  }
  placement_ = now;
}

void App::apply_settings() {
  const Settings& settings = game_.settings();
  if (settings.fullscreen != window_.fullscreen()) window_.set_fullscreen(settings.fullscreen);
  if (settings.vsync != applied_.vsync) window_.set_vsync(settings.vsync);
  devices_.set_bindings(from_names(settings.bindings));
  devices_.set_bindings(from_names(settings.bindings_2), 1);
  devices_.gamepads().set_dead_zone(settings.dead_zone_percent / 100.0);
  devices_.gamepads().set_mappings(settings.sticks);
  audio_.set_volumes(volumes_in(settings));
  applied_ = settings;
}

void App::obey(const Requests& requests) {
  window_.show_cursor(!requests.hide_cursor);
  window_.confine_pointer(requests.confine_pointer);
  window_.keep_screen_awake(requests.keep_awake && window_.visible());
  devices_.set_keyboard_use(requests.keyboard);
  if (requests.keyboard == KeyboardUse::text) place_caret(requests.caret);
  claim_editing_keys(requests.keyboard != KeyboardUse::game);
  if (!requests.copy.empty()) copy_to_clipboard(requests.copy);
  window_.set_title(game_.screen_name(), game_.screen_subject());
  devices_.set_seating(game_.seating());
  for (std::size_t seat = 0; seat < seat_count; ++seat) {
    const Rumble& rumble = requests.rumble[seat];
    if (rumble.strength > 0) devices_.rumble(seat, rumble.strength, rumble.seconds);
  }
}

void App::place_caret(Rect caret) {
  const PixelSize size = window_.drawable_size();
  const Viewport viewport{size.width, size.height};
  const Vec2 top = viewport.layout_to_pixel({caret.x, caret.y});
  const PixelDensity density = window_.density();
  set_caret_place({static_cast<int>(top.x / density.x), static_cast<int>(top.y / density.y), 1,
                   static_cast<int>(caret.height * viewport.scale() / density.y)});
}

void App::draw(Viewport viewport, double seconds, double started_seconds) {
  const double budget_seconds = std::max(frame_seconds(pacing()), shortest_budget_seconds);
  if (drew_last_frame_) governor_.record(seconds, budget_seconds);
  canvas_.set_options(picture_options(game_.settings(), governor_));
  canvas_.begin_frame(viewport.width, viewport.height);
  game_.draw(canvas_);
  graph_.record(seconds, clock_seconds() - started_seconds);
  if (graph_shown_) graph_.draw(canvas_, budget_seconds);
  canvas_.end_frame();
  window_.present();
}

void App::save_on_exit() {
  unsaved_ = game_.save_on_exit();
  settings_worker_.wait();
  report_settings_saving();
  start_saving_settings();
  settings_worker_.wait();
  report_settings_saving();
}

void App::report(const SavingNews& news) {
  for (const Problem& problem : news.mended) print_error(describe(problem));
  if (news.failure) print_error("cannot save: " + describe(*news.failure));
}

void App::keep_settings(double seconds) {
  if (settings_worker_.is_busy()) return;
  report_settings_saving();
  settings_store_.follow(page_write_back());
  if (std::exchange(settings_changed_, false)) settings_store_.note_change();
  // The first gives a new player a file to edit, or early word that nothing is kept.
  if (settings_store_.is_due(seconds) || !started_) start_saving_settings();
}

void App::start_saving_settings() {
  settings_to_save_ = game_.settings();
  settings_worker_.start();
}

void App::report_settings_saving() {
  const SettingsSaving saving = std::exchange(settings_saving_, {});
  if (saving.kept_aside) {
    const std::string news = "The old settings file is kept as ";
    print_error(news + printable(to_utf8(*saving.kept_aside)));
    game_.notify(news + to_utf8(saving.kept_aside->filename()));
  }
  if (saving.failure && !std::exchange(said_cannot_save_, true)) {
    print_error("cannot save: " + describe(*saving.failure));
    game_.notify_cannot_save(describe(*saving.failure));
  }
}

void run_app(const CommandLine& command_line, const Launch& launch) {
  const auto running = std::make_shared<RunningApp>(command_line, launch);
  App& app = running->app;
  run_main_loop({.frame = [running](double seconds) { return running->app.frame(seconds); },
                 .pacing = [&app] { return app.pacing(); }});
  if (const auto& cause = app.unsaved()) throw std::runtime_error(loss_text(*cause));
}

}  // namespace pd
