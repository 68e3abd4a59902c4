#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "audio/music_layers.hpp"
#include "audio/volumes.hpp"
#include "sim/rules/music.hpp"

namespace pd {

struct Event;

enum class InterfaceSound : std::uint8_t {
  move,  // the focus moved
  confirm,
  back,
  refuse,  // a press that can do nothing
  adjust,  // a slider or a choice changed
  start,   // a game begins
  pause,
  resume,
  count,  // one tick of a count-up
  total,  // a count-up has finished
  medal,
  high_score,
  victory,
  prompt,  // a teaching prompt was obeyed
};

struct AudioOpening {
  enum class Result : std::uint8_t {
    playing,
    no_device,  // not a fault: the game plays on in silence
    bad_asset,
  };
  Result result = Result::playing;
  std::string cause;  // one line, unless playing
};

// All of the game's sound. It is silent until opened, and every call is valid either way.
class Audio {
 public:
  Audio();
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  // Starts SDL's audio, checks the files and opens the default device.
  AudioOpening open(const std::filesystem::path& assets_dir);

  // Once a frame: applies the settings below, and moves to another device if ours has gone.
  // Returns one line on an effect that turned out to be damaged, or nothing.
  std::string update();

  // The events of one tick.
  void play(std::span<const Event> events);

  // `rise`, from 0 to 1, raises the pitch: a count-up's progress or a slider's value.
  void play(InterfaceSound sound, double rise = 0);

  // Fades to a piece, or to none, without waiting. Choosing the present piece again changes
  // nothing.
  void set_music(std::optional<Music> music) { music_ = music; }
  std::optional<Music> music() const { return music_; }

  // They come in, and leave, on the bar.
  void set_layers(MusicLayers layers) { layers_ = layers; }
  MusicLayers layers() const { return layers_; }

  // While paused the music is quiet and muffled.
  void set_paused(bool paused) { paused_ = paused; }

  void set_volumes(const Volumes& volumes) { volumes_ = volumes; }

 private:
  struct Output;

  std::unique_ptr<Output> output_;  // null until opened
  std::optional<Music> music_;
  MusicLayers layers_;
  Volumes volumes_;
  bool paused_ = false;
};

}  // namespace pd
