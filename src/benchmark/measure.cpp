#include "benchmark/measure.hpp"

#include <SDL.h>

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "benchmark/workloads.hpp"
#include "gfx/texture_cache.hpp"
#include "levels/campaign_file.hpp"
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
constexpr std::int64_t replaced_bomb_ticks = 20 * ticks_per_second;
constexpr int replaced_bomb_turns = 3;
constexpr int campaign_frame_stride = 3;  // its fights take minutes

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
  explicit FrameBench(const MeasureOptions& options)
      : window_({.placement = {options.width, options.height}, .vsync = false}),
        canvas_(window_.renderer(), options.resource_dir / "fonts"),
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

  // Draws one frame in `stride`.
  FrameLog play(Fight fight, int stride = 1) {
    GameView view;
    FrameLog warm_up;
    for (int i = 0; i < 10; ++i) {
      play_frame(fight, view, warm_up);
      copy_frame(warm_up);
    }
    FrameLog log;
    do {
      for (std::size_t i = 0; i < copies_per_turn; ++i) copy_frame(log);
      for (std::size_t i = 0; i < frames_per_turn && !fight.is_over(); ++i) {
        const std::uint64_t allocations = count_allocations_();
        for (int skipped = 1; skipped < stride; ++skipped) advance(fight, view);
        log.allocations += count_allocations_() - allocations;
        play_frame(fight, view, log);
      }
      if (SDL_QuitRequested()) throw std::runtime_error("the benchmark was stopped");
    } while (!fight.is_over());
    return log;
  }

 private:
  static void advance(Fight& fight, GameView& view) {
    for (int i = 0; i < ticks_per_frame; ++i) {
      fight.tick();
      view.observe(fight.world);
    }
    view.advance(ticks_per_frame * tick_seconds);
  }

  void play_frame(Fight& fight, GameView& view, FrameLog& log) {
    const Stopwatch watch;
    const std::uint64_t allocations = count_allocations_();
    advance(fight, view);
    canvas_.begin_frame(size_.width, size_.height);
    view.draw(canvas_, fight.world, {.alpha = 0.5, .reticle = fight.pilot.pointer},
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
  std::uint64_t (*count_allocations_)();
};

Levels levels_to_measure(const std::filesystem::path& resource_dir) {
  Levels levels;
  for (const LevelEntry& entry : list_levels(resource_dir, std::nullopt)) {
    if (!entry.level) throw std::runtime_error(summarise(entry.problems));
    levels.push_back(entry.level);
  }
  return levels;
}

RunPlan campaign_to_measure(const std::filesystem::path& resource_dir) {
  Loaded<RunPlan> plan = load_campaign(campaign_folder(resource_dir));
  if (!plan.value) throw std::runtime_error(summarise(plan.problems));
  return std::move(*plan.value);
}

Figures measure_busiest_wave(FrameBench& bench, const Levels& levels) {
  Fight wave = busiest_wave(levels);
  const Figures scene{{"level", wave.world.level->name}, {"wave", wave.world.waves.index + 1}};
  const FrameLog log = bench.play(std::move(wave));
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

Figures measure_fight(FrameBench& bench, Fight fight, int stride) {
  const std::string name = fight.world.level->name;
  const FrameLog log = bench.play(std::move(fight), stride);
  return {{"level", name},
          {"frames", log.frames.size()},
          {"frame_ms", milliseconds_of(log.frames)},
          {"frames_per_second_p99", hundredths(1 / percentile(log.frames, 0.99))},
          {"max_draw_calls", log.draw_calls},
          {"allocations", log.allocations}};
}

Figures measure_frames(const MeasureOptions& options, const Levels& levels, const RunPlan& plan) {
  FrameBench bench(options);
  Figures figures = measure_busiest_wave(bench, levels);
  Figures fights = Figures::array();
  double slowest = HUGE_VAL;
  std::vector<Fight> heaviest = boss_fights(with_everything(plan));
  heaviest.push_back(busiest_sector(with_everything(plan)));
  for (Fight& fight : heaviest) {
    fights.push_back(measure_fight(bench, std::move(fight), campaign_frame_stride));
    slowest = std::min(slowest, fights.back()["frames_per_second_p99"].get<double>());
  }
  figures["campaign_fights"] = fights;
  figures["campaign_frames_per_second_p99"] = slowest;
  figures["dense_bombs"] = measure_fight(bench, dense_bombs(), 1);
  return figures;
}

// The crowds take turns, so that a slow spell of the machine falls on all of them alike.
void measure_bombs(Figures& figures, const std::string& field, int turns,
                   BombCost (*cost_of)(std::size_t bombs)) {
  constexpr std::array<std::size_t, 3> crowds{50, 500, 2000};
  std::array<BombCost, crowds.size()> last;
  std::array<std::vector<double>, crowds.size()> samples;
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t i = 0; i < crowds.size(); ++i) {
      last[i] = cost_of(crowds[i]);
      samples[i].push_back(last[i].nanoseconds);
    }
  }
  std::vector<double> costs;
  for (std::size_t i = 0; i < crowds.size(); ++i) {
    costs.push_back(percentile(samples[i], 0.5));
    figures[field].push_back({{"bombs", crowds[i]},
                              {"ns_per_tick", hundredths(costs.back())},
                              {"share_destroyed", hundredths(last[i].share_destroyed)},
                              {"longest_chain", last[i].longest_chain}});
  }
  figures[field + "_ratio"] = hundredths(percentile(costs, 1) / percentile(costs, 0));
}

}  // namespace

std::string measure_machine(const MeasureOptions& options) {
  const Levels levels = levels_to_measure(options.resource_dir);
  const RunPlan plan = campaign_to_measure(options.resource_dir);
  Figures figures = measure_frames(options, levels, plan);
  for (const std::shared_ptr<const Level>& level : levels) {
    figures["simulate_times_real_time"][level->name] = std::llround(simulation_speed(level));
  }
  figures["campaign_times_real_time"] = {
      {"rank_1", std::llround(campaign_speed(plan))},
      {"everything", std::llround(campaign_speed(with_everything(plan)))}};
  measure_bombs(figures, "cost_per_bomb", bomb_turns, [](std::size_t bombs) {
    return cost_per_bomb(bombs, static_cast<int>(bombs_per_measure / bombs));
  });
  measure_bombs(figures, "cost_per_replaced_bomb", replaced_bomb_turns, [](std::size_t bombs) {
    return cost_per_replaced_bomb(bombs, replaced_bomb_ticks);
  });
  return figures.dump(2);
}

}  // namespace pd
