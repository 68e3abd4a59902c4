#include "benchmark/measure.hpp"

#include <SDL.h>

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "benchmark/workloads.hpp"
#include "gfx/texture_cache.hpp"
#include "levels/catalogue.hpp"
#include "platform/window.hpp"
#include "scene/game_view.hpp"

namespace pd {
namespace {

using Figures = nlohmann::ordered_json;
using Levels = std::vector<std::shared_ptr<const Level>>;

constexpr int ticks_per_frame = 2;  // 60 frames to a game second
// The two kinds of frame take turns, so that both meet the same load on the machine.
constexpr std::size_t frames_per_turn = 60;
constexpr std::size_t copies_per_turn = 20;
constexpr std::size_t bombs_per_measure = 10'000;  // over all its rounds
constexpr int bomb_turns = 15;

double hundredths(double value) {
  return std::round(value * 100) / 100;
}

Figures milliseconds_of(const std::vector<double>& seconds) {
  const auto at = [&](double share) { return std::round(percentile(seconds, share) * 1e6) / 1e3; };
  return {{"median", at(0.5)}, {"p99", at(0.99)}, {"max", at(1)}};
}

struct FrameLog {
  std::vector<double> frames;  // seconds
  std::vector<double> work;
  std::vector<double> copies;
  int draw_calls = 0;
  std::uint64_t allocations = 0;
};

class FrameBench {
 public:
  FrameBench(const MeasureOptions& options, BusyWave wave)
      : window_({.placement = {options.width, options.height}, .vsync = false}),
        canvas_(window_.renderer(), options.resource_dir / "fonts"),
        wave_(std::move(wave)),
        count_allocations_(options.count_allocations) {
    SDL_GetRendererOutputSize(window_.renderer(), &size_.width, &size_.height);
    plain_.reset(SDL_CreateTexture(window_.renderer(), SDL_PIXELFORMAT_ARGB8888,
                                   SDL_TEXTUREACCESS_STATIC, size_.width, size_.height));
    const std::vector<Pixel> pixels(static_cast<std::size_t>(size_.width) * size_.height,
                                    0xff080a1cU);
    SDL_UpdateTexture(plain_.get(), nullptr, pixels.data(), size_.width * 4);
    SDL_SetTextureBlendMode(plain_.get(), SDL_BLENDMODE_NONE);
    canvas_.textures().always_wait();
  }

  Figures describe() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(window_.renderer(), &info);
    return {{"renderer", info.name},
            {"width", size_.width},
            {"height", size_.height},
            {"processors", SDL_GetCPUCount()}};
  }

  FrameLog play() {
    FrameLog warm_up;
    for (int i = 0; i < 10; ++i) {
      play_frame(warm_up);
      copy_frame(warm_up);
    }
    FrameLog log;
    do {
      for (std::size_t i = 0; i < copies_per_turn; ++i) copy_frame(log);
      for (std::size_t i = 0; i < frames_per_turn && !wave_.is_over(); ++i) play_frame(log);
      if (SDL_QuitRequested()) throw std::runtime_error("the benchmark was stopped");
    } while (!wave_.is_over());
    return log;
  }

 private:
  void play_frame(FrameLog& log) {
    const Stopwatch watch;
    const std::uint64_t allocations = count_allocations_();
    for (int i = 0; i < ticks_per_frame; ++i) {
      wave_.tick();
      view_.observe(wave_.world);
    }
    view_.advance(ticks_per_frame * tick_seconds);
    canvas_.begin_frame(size_.width, size_.height);
    view_.draw(canvas_, wave_.world, {.alpha = 0.5, .reticle = wave_.pilot.pointer},
               {.best = 100'000});
    canvas_.end_frame();
    log.allocations += count_allocations_() - allocations;
    log.work.push_back(watch.seconds());
    SDL_RenderPresent(window_.renderer());
    log.frames.push_back(watch.seconds());
    log.draw_calls = std::max(log.draw_calls, canvas_.draw_calls());
  }

  void copy_frame(FrameLog& log) {
    const Stopwatch watch;
    SDL_RenderCopy(window_.renderer(), plain_.get(), nullptr, nullptr);
    SDL_RenderPresent(window_.renderer());
    log.copies.push_back(watch.seconds());
  }

  Window window_;
  Canvas canvas_;
  Viewport size_;
  TexturePtr plain_;
  BusyWave wave_;
  std::uint64_t (*count_allocations_)();
  GameView view_;
};

Levels levels_to_measure(const std::filesystem::path& resource_dir) {
  Levels levels;
  for (const LevelEntry& entry : list_levels(resource_dir, std::nullopt)) {
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
    levels.push_back(entry.level);
  }
  return levels;
}

Figures measure_frames(const MeasureOptions& options, const Levels& levels) {
  BusyWave wave = busiest_wave(levels);
  const Figures scene{{"level", wave.world.level->name}, {"wave", wave.world.waves.index + 1}};
  FrameBench bench(options, std::move(wave));
  const FrameLog log = bench.play();
  const auto ratio = [&log](double share) {
    return hundredths(percentile(log.frames, share) / percentile(log.copies, share));
  };
  return {{"display", bench.describe()},
          {"scene", scene},
          {"frames", log.frames.size()},
          {"frame_ms", milliseconds_of(log.frames)},
          {"frames_per_second_p99", hundredths(1 / percentile(log.frames, 0.99))},
          {"copy_frame_ms", milliseconds_of(log.copies)},
          {"frame_to_copy_ratio", {{"median", ratio(0.5)}, {"p99", ratio(0.99)}}},
          {"own_work_ms", milliseconds_of(log.work)},
          {"max_draw_calls", log.draw_calls},
          {"allocations", log.allocations}};
}

// The crowds take turns, so that a slow spell of the machine falls on all of them alike.
void measure_bombs(Figures& figures) {
  constexpr std::array<std::size_t, 3> crowds{50, 500, 2000};
  std::array<BombCost, crowds.size()> last;
  std::array<std::vector<double>, crowds.size()> samples;
  for (int turn = 0; turn < bomb_turns; ++turn) {
    for (std::size_t i = 0; i < crowds.size(); ++i) {
      last[i] = cost_per_bomb(crowds[i], static_cast<int>(bombs_per_measure / crowds[i]));
      samples[i].push_back(last[i].nanoseconds);
    }
  }
  std::vector<double> costs;
  for (std::size_t i = 0; i < crowds.size(); ++i) {
    costs.push_back(percentile(samples[i], 0.5));
    figures["cost_per_bomb"].push_back({{"bombs", crowds[i]},
                                        {"ns_per_tick", hundredths(costs.back())},
                                        {"share_destroyed", hundredths(last[i].share_destroyed)},
                                        {"longest_chain", last[i].longest_chain}});
  }
  figures["cost_per_bomb_ratio"] = hundredths(percentile(costs, 1) / percentile(costs, 0));
}

}  // namespace

std::string measure_machine(const MeasureOptions& options) {
  const Levels levels = levels_to_measure(options.resource_dir);
  Figures figures = measure_frames(options, levels);
  for (const std::shared_ptr<const Level>& level : levels) {
    figures["simulate_times_real_time"][level->name] = std::llround(simulation_speed(level));
  }
  measure_bombs(figures);
  return figures.dump(2);
}

}  // namespace pd
