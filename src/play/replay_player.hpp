#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "play/fixed_step.hpp"
#include "replay/playback.hpp"
#include "scene/game_view.hpp"
#include "text/text.hpp"

namespace pd {

class Audio;

// Runs a replay against the clock, like a tape machine, and keeps the picture in step with it.
class ReplayPlayer {
 public:
  // Silent if `audio` is null.
  ReplayPlayer(Replay replay, Audio* audio);

  // Loads a little more of the replay. Call once a frame until it has all loaded.
  void load_some();
  void advance(double real_seconds);

  // At the end, playing starts again from the beginning.
  void set_playing(bool playing);
  bool playing() const { return playing_; }
  bool at_end() const;

  void change_speed(int notches);
  double speed() const;
  Text speed_label() const;

  void start_at(std::int64_t tick);  // loads that far first
  void seek(std::int64_t tick);      // gets there once it has loaded that far
  void skip(double seconds);
  void skip_to_wave(int way);
  // Pauses, and moves one tick forward (1) or back (-1).
  void single_step(int way);

  const Playback& playback() const { return playback_; }
  const World& world() const { return playback_.run().world; }

  void draw(Canvas& canvas, bool xray, bool banners = true);
  void draw_preview(Canvas& canvas, Rect rect);

 private:
  bool tick();
  double alpha() const { return playing_ ? clock_.alpha() : 1; }

  Playback playback_;
  Audio* audio_;
  GameView view_;
  FixedStep clock_;
  std::optional<std::int64_t> sought_;  // a tick that has not loaded yet
  int notch_;
  bool playing_ = true;
};

}  // namespace pd
