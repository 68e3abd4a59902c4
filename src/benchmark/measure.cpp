#include "benchmark/measure.hpp"

#include <SDL.h>

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <optional>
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
constexpr int module_turns = 3;
constexpr int bomb_turns = 15;
constexpr std::int64_t replaced_bomb_ticks = 20 * ticks_per_second;
constexpr int replaced_bomb_turns = 3;
constexpr int campaign_frame_stride = 3;  // its fights take minutes
constexpr std::int64_t module_ticks = 30 * ticks_per_second;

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
  std::vector<double> processor;  // of all threads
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
    const ProcessorClock processor;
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
    log.processor.push_back(processor.seconds());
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

// What the parts share.
struct Bench {
  const MeasureOptions& options;
  Levels levels = levels_to_measure(options.resource_dir);
  RunPlan plan = campaign_to_measure(options.resource_dir);
  Figures figures = Figures::object();
  std::optional<FrameBench> window;  // opened by the first part that draws
};

Figures measure_fight(Bench& bench, Fight fight, int stride = 1) {
  if (!bench.window) bench.figures["display"] = bench.window.emplace(bench.options).describe();
  const FrameLog log = bench.window->play(std::move(fight), stride);
  const auto ratio = [&log](double share) {
    return hundredths(percentile(log.frames, share) / percentile(log.copies, share));
  };
  return {{"frames", log.frames.size()},
          {"frame_ms", milliseconds_of(log.frames)},
          {"frames_per_second_p99", hundredths(1 / percentile(log.frames, 0.99))},
          {"copy_frame_ms", milliseconds_of(log.copies)},
          {"frame_to_copy_ratio", {{"median", ratio(0.5)}, {"p99", ratio(0.99)}}},
          {"own_work_ms", milliseconds_of(log.work)},
          {"processor_ms", milliseconds_of(log.processor)},
          {"max_draw_calls", log.draw_calls},
          {"allocations", log.allocations}};
}

Figures measure_named_fight(Bench& bench, Fight fight, int stride) {
  Figures figures{{"level", fight.world.level->name}};
  figures.update(measure_fight(bench, std::move(fight), stride));
  return figures;
}

void measure_busiest_wave(Bench& bench) {
  Fight wave = busiest_wave(bench.levels);
  const Figures scene{{"level", wave.world.level->name}, {"wave", wave.world.waves.index + 1}};
  const Figures frames = measure_fight(bench, std::move(wave));
  bench.figures["scene"] = scene;
  bench.figures.update(frames);
}

// Lists the fights, and then the worst of their figures.
void report_fights(Bench& bench, const std::string& group, const Figures& fights) {
  double slowest = HUGE_VAL;
  double heaviest = 0;
  for (const Figures& fight : fights) {
    slowest = std::min(slowest, fight["frames_per_second_p99"].get<double>());
    heaviest = std::max(heaviest, fight["frame_to_copy_ratio"]["median"].get<double>());
  }
  bench.figures[group + "_fights"] = fights;
  bench.figures[group + "_frames_per_second_p99"] = slowest;
  bench.figures[group + "_frame_to_copy_ratio"] = heaviest;
}

void measure_campaign_fights(Bench& bench, std::vector<Fight> fights) {
  Figures each = Figures::array();
  for (Fight& fight : fights) {
    each.push_back(measure_named_fight(bench, std::move(fight), campaign_frame_stride));
  }
  report_fights(bench, "campaign", each);
}

void measure_campaign(Bench& bench) {
  std::vector<Fight> fights = boss_fights(with_everything(bench.plan));
  fights.push_back(busiest_sector(with_everything(bench.plan)));
  measure_campaign_fights(bench, std::move(fights));
}

void measure_flying_on(Bench& bench) {
  Figures each = Figures::array();
  for (const std::vector<std::string>& build : full_builds(*bench.plan.campaign)) {
    each.push_back(measure_named_fight(bench, flying_on(bench.plan, build), campaign_frame_stride));
    each.back()["build"] = build;
  }
  report_fights(bench, "flying_on", each);
}

void measure_dense_bombs(Bench& bench) {
  const Figures frames = measure_named_fight(bench, dense_bombs(), 1);
  bench.figures["dense_bombs"] = frames;
}

void measure_simulation(Bench& bench) {
  for (const std::shared_ptr<const Level>& level : bench.levels) {
    bench.figures["simulate_times_real_time"][level->name] = std::llround(simulation_speed(level));
  }
  bench.figures["campaign_times_real_time"] = {
      {"rank_1", std::llround(campaign_speed(bench.plan))},
      {"everything", std::llround(campaign_speed(with_everything(bench.plan)))}};
}

// The cases take turns, so that a slow spell of the machine falls on all of them alike.
std::vector<double> medians_in_turns(std::size_t cases, int turns, auto measure) {
  std::vector<std::vector<double>> samples(cases);
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t i = 0; i < cases; ++i) samples[i].push_back(measure(i));
  }
  std::vector<double> medians(cases);
  for (std::size_t i = 0; i < cases; ++i) medians[i] = percentile(samples[i], 0.5);
  return medians;
}

void measure_crowds(Figures& figures, const std::string& field, int turns,
                    BombCost (*cost_of)(std::size_t bombs)) {
  constexpr std::array<std::size_t, 3> crowds{50, 500, 2000};
  std::array<BombCost, crowds.size()> last;
  const std::vector<double> costs = medians_in_turns(crowds.size(), turns, [&](std::size_t i) {
    last[i] = cost_of(crowds[i]);
    return last[i].nanoseconds;
  });
  for (std::size_t i = 0; i < crowds.size(); ++i) {
    figures[field].push_back({{"bombs", crowds[i]},
                              {"ns_per_tick", hundredths(costs[i])},
                              {"share_destroyed", hundredths(last[i].share_destroyed)},
                              {"longest_chain", last[i].longest_chain}});
  }
  figures[field + "_ratio"] = hundredths(percentile(costs, 1) / percentile(costs, 0));
}

void measure_bombs(Bench& bench) {
  measure_crowds(bench.figures, "cost_per_bomb", bomb_turns, [](std::size_t bombs) {
    return cost_per_bomb(bombs, static_cast<int>(bombs_per_measure / bombs));
  });
  measure_crowds(
      bench.figures, "cost_per_replaced_bomb", replaced_bomb_turns,
      [](std::size_t bombs) { return cost_per_replaced_bomb(bombs, replaced_bomb_ticks); });
}

void measure_modules(Bench& bench) {
  const std::vector<Module>& modules = bench.plan.campaign->modules;
  const std::vector<double> costs =
      medians_in_turns(modules.size(), module_turns, [&](std::size_t i) {
        return tick_microseconds(crowd_with(*bench.plan.campaign, i), module_ticks);
      });
  for (std::size_t i = 0; i < modules.size(); ++i) {
    bench.figures["module_us_per_tick"][modules[i].id] = hundredths(costs[i]);
  }
  const auto dearest = std::max_element(costs.begin(), costs.end());
  bench.figures["dearest_module"] = modules.at(dearest - costs.begin()).id;
  bench.figures["module_cost_ratio"] = hundredths(*dearest / percentile(costs, 0.5));
}

struct BenchPart {
  std::string_view name;
  void (*measure)(Bench&);
};

constexpr auto bench_parts = std::to_array<BenchPart>({
    {"wave", measure_busiest_wave},
    {"campaign", measure_campaign},
    {"flying", measure_flying_on},
    {"dense", measure_dense_bombs},
    {"simulation", measure_simulation},
    {"bombs", measure_bombs},
    {"modules", measure_modules},
});

void measure_stage(Bench& bench, std::string_view id) {
  const std::vector<Stage>& stages = bench.plan.campaign->stages;
  for (std::size_t stage = 0; stage < stages.size(); ++stage) {
    if (stages[stage].id != id) continue;
    return measure_campaign_fights(bench, {stage_fight(with_everything(bench.plan), stage)});
  }
  std::string names;
  for (const BenchPart& part : bench_parts) names.append(part.name).append(", ");
  throw UnknownPart(fmt::format("--part takes {}or a stage of the campaign such as {}, not \"{}\"",
                                names, stages.back().id, id));
}

}  // namespace

std::string measure_machine(const MeasureOptions& options) {
  Bench bench{options};
  for (const BenchPart& part : bench_parts) {
    if (options.part.empty() || options.part == part.name) part.measure(bench);
  }
  if (bench.figures.empty()) measure_stage(bench, options.part);
  return bench.figures.dump(2);
}

}  // namespace pd
