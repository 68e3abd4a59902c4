#include "play/replay_player.hpp"

#include <array>
#include <chrono>
#include <utility>

#include "audio/audio.hpp"
#include "profile/run_progress.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr std::array speed_notches{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int real_time_notch = 2;
constexpr double fastest_audible_speed = 2;  // beyond it the effects run together

constexpr auto loading_share_of_frame = std::chrono::milliseconds(5);

}  // namespace

ReplayPlayer::ReplayPlayer(Replay replay, Audio* audio)
    : playback_(std::move(replay)), audio_(audio), notch_(real_time_notch) {}

void ReplayPlayer::load_some() {
  const auto deadline = std::chrono::steady_clock::now() + loading_share_of_frame;
  do {
    playback_.load(ticks_per_second);
  } while (!playback_.loaded() && std::chrono::steady_clock::now() < deadline);
  if (sought_ && (playback_.loaded() || playback_.reach() >= *sought_)) seek(*sought_);
}

bool ReplayPlayer::tick() {
  const std::int32_t stage = playback_.run().stage;
  if (!playback_.step()) return false;
  if (playback_.run().stage != stage) {
    view_.reset();
  }
  view_.observe(world());
  if (audio_ != nullptr && speed() <= fastest_audible_speed) audio_->play(world().events);
  return true;
}

void ReplayPlayer::advance(double real_seconds) {
  if (playing_) {
    for (int ticks = clock_.advance(real_seconds, speed()); ticks > 0 && playing_; --ticks) {
      playing_ = tick();
    }
  }
  // The last blast plays out after the last tick.
  const double resting_speed = at_end() ? 1 : 0;
  view_.advance(real_seconds, playing_ ? speed() : resting_speed);
}

bool ReplayPlayer::at_end() const {
  return playback_.loaded() && playback_.run().tick == playback_.reach();
}

void ReplayPlayer::set_playing(bool playing) {
  if (playing && at_end()) seek(0);
  playing_ = playing;
}

void ReplayPlayer::change_speed(int notches) {
  notch_ = std::clamp(notch_ + notches, 0, static_cast<int>(speed_notches.size()) - 1);
}

double ReplayPlayer::speed() const {
  return speed_notches[notch_];
}

Text ReplayPlayer::speed_label() const {
  return tr(in_context("a speed", "{times}×"),
            {{"times", decimal_text(speed(), std::max(real_time_notch - notch_, 0))}});
}

void ReplayPlayer::start_at(std::int64_t tick) {
  playback_.load(tick);
  seek(tick);
}

void ReplayPlayer::seek(std::int64_t tick) {
  sought_.reset();
  if (tick > playback_.reach() && !playback_.loaded()) sought_ = tick;
  if (std::clamp<std::int64_t>(tick, 0, playback_.reach()) == playback_.run().tick) return;
  playback_.seek(tick);
  view_.reset();
}

void ReplayPlayer::skip(double seconds) {
  seek(sought_.value_or(playback_.run().tick) + to_ticks(seconds));
}

// Going back passes over a wave that has only just begun, so that pressing again goes further.
void ReplayPlayer::skip_to_wave(int way) {
  const std::int64_t now = playback_.run().tick;
  std::int64_t target = way > 0 ? playback_.reach() : 0;
  for (const TimelineMark& mark : playback_.marks()) {
    if (mark.type != EventType::wave_started) continue;
    if (way > 0 && mark.tick > now) target = std::min(target, mark.tick);
    if (way < 0 && mark.tick < now - ticks_per_second) target = mark.tick;
  }
  seek(target);
}

void ReplayPlayer::single_step(int way) {
  playing_ = false;
  sought_.reset();
  if (way < 0) {
    seek(playback_.run().tick - 1);
  } else if (tick()) {
    view_.scene().advance(tick_seconds);
  }
}

void ReplayPlayer::draw(Canvas& canvas, bool xray, bool banners) {
  const Run& run = playback_.run();
  view_.draw(canvas, world(), {.alpha = alpha(), .xray = xray},
             {.level_number = run.plan.arcade ? static_cast<int>(level_index(run)) + 1 : 0,
              .mode = in_capitals(tr("Replay")),
              .banners = banners,
              .banked = run.banked,
              .lap = lap_reached(run)});
}

void ReplayPlayer::draw_preview(Canvas& canvas, Rect rect) {
  view_.scene().draw(canvas, world(), {.alpha = alpha(), .backdrop = true, .preview = rect});
}

}  // namespace pd
