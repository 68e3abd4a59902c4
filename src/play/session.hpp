#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "io/watcher.hpp"
#include "play/fixed_step.hpp"
#include "play/run_input.hpp"
#include "play/run_keeper.hpp"
#include "play/run_starter.hpp"
#include "replay/recorder.hpp"
#include "scene/game_view.hpp"
#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"

namespace pd {

// A run in the player's hands, and the retries that follow it. The play screen owns one and lends
// it to the screens that open over it.
class Session {
 public:
  Session(const FrameInput& input, Feedback& feedback, Profile& profile, RunStarter& starter,
          Recorder recorder, SeenRun continues = {});

  const Run& run() const { return recorder_.run(); }
  const World& world() const { return run().world; }
  const Recorder& recorder() const { return recorder_; }
  const RunKeeper& keeper() const { return keeper_; }
  RunInput& crew() { return crew_; }
  const RunInput& crew() const { return crew_; }

  void accept(Challenge challenge) { challenge_ = std::move(challenge); }
  const Challenge& challenge() const { return challenge_; }

  // Whether its level is neither the game's nor among the player's own.
  void set_keepable(bool keepable) { keepable_ = keepable; }
  bool is_keepable() const { return keepable_; }

  // The party's second player comes in: at once, or with the next stage if this is between two.
  void admit_partner();

  // Each of these takes one frame.
  void play();
  void rewind();
  void linger();  // the world stands still while its effects play out
  void hold_still();

  void single_step();
  void jump_back(double seconds);
  bool can_rewind() const { return recorder_.rewindable_ticks() > 0; }

  void next_level();
  // From what the campaign has on offer. A module that needs a slot comes with the place of the one
  // that it replaces, so that no save falls between the two.
  void choose(std::size_t choice, std::optional<std::size_t> slot = std::nullopt);
  void fly_on();  // after a win

  // See RunKeeper. The first is for every frame of the play screen.
  void keep_up();
  void save();
  void end();
  void leave() { keeper_.leave(recorder_); }
  // Those that this sitting's feats have opened.
  const std::vector<const Module*>& satellites_opened() const { return opened_; }

  void retry();  // ends this run

  // These turn the run into practice, which stays out of the tables.
  void start_wave(std::int32_t wave);
  void become_practice();

  // Level making. `reload` is true when the file was saved, whether or not it could be used.
  void watch(const std::filesystem::path& level_file) { watcher_.emplace(level_file); }
  bool is_watching() const { return watcher_.has_value(); }
  std::filesystem::path watched_file() const {
    return watcher_ ? watcher_->path() : std::filesystem::path();
  }
  bool reload();
  const Problems& level_problems() const { return level_problems_; }

  // True once, if play should resume with a countdown because it is in mid-fight.
  bool take_countdown();
  void ask_for_countdown() { wants_countdown_ = true; }

  void draw_in_play(Canvas& canvas, const std::function<void()>& under_the_action = {});
  void draw_behind_page(Canvas& canvas);
  void draw_as_horizon(Canvas& canvas);  // the planet sinks, to leave the sky clear

  bool shows_xray() const { return xray_; }
  void toggle_xray();

 private:
  void tick();
  void note_assistance();
  void start(Recorder recorder);
  void start_practice(RunPlan plan, std::int32_t wave);
  void list_locked_satellites();
  void announce_satellites();
  void cut_picture();
  SceneView scene_view() const;
  HudView hud_view() const;
  void draw_level_problems(Canvas& canvas) const;

  const FrameInput& input_;
  Feedback& feedback_;
  Profile& profile_;
  RunStarter& starter_;
  Recorder recorder_;
  RunKeeper keeper_;
  RunInput crew_;
  FixedStep clock_;
  GameView view_;
  double shown_seconds_ = 0;  // of this level, for fading in
  bool wants_countdown_ = false;
  bool xray_ = false;
  bool keepable_ = false;
  Challenge challenge_;
  std::vector<const Module*> locked_;
  std::vector<const Module*> opened_;

  std::optional<FileWatcher> watcher_;
  Problems level_problems_;
};

}  // namespace pd
