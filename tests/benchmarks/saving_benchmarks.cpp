// Saving a run of 18 minutes and of 3 hours to a real disk, with inputs that cannot be packed.

#include <benchmark/benchmark.h>

#include "play/run_keeper.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

class CountingDisk final : public Storage {
 public:
  Loaded<std::string> read(const std::string& name, std::size_t max_bytes) const override {
    return disk_->read(name, max_bytes);
  }
  std::optional<Problem> write(const std::string& name, std::string_view bytes) override {
    written += bytes.size();
    return disk_->write(name, bytes);
  }
  std::optional<Problem> append(const std::string& name, std::string_view bytes) override {
    written += bytes.size();
    return disk_->append(name, bytes);
  }
  void remove(const std::string& name) override { disk_->remove(name); }
  std::optional<std::size_t> size(const std::string& name) const override {
    return disk_->size(name);
  }
  std::vector<std::string> list(const std::string& folder) const override {
    return disk_->list(folder);
  }
  std::optional<Problem> while_locked(const std::function<void()>& work) override {
    return disk_->while_locked(work);
  }
  WriteBack write_back() const override { return {}; }

  std::size_t written = 0;

 private:
  ScratchDir folder_;
  std::shared_ptr<Storage> disk_ = disk_storage(folder_.path());
};

// The run is saved every five seconds from its start, and the last saves are timed.
void save_run(benchmark::State& state, bool pauses) {
  const auto disk = std::make_shared<CountingDisk>();
  Profile profile({}, {.storage = disk, .saves_in_background = false});
  Recorder recorder(lasting_plan(), RunMode::level);
  RunKeeper keeper(profile, recorder);
  const auto play = [&] { play_wildly(recorder, to_ticks(RunKeeper::autosave_seconds)); };
  const auto autosave = [&] { keeper.follow(recorder, RunKeeper::autosave_seconds, 0); };
  while (recorder.run().tick < state.range(0) * 60 * ticks_per_second && !is_over(recorder.run())) {
    play();
    autosave();
  }
  state.counters["bytes_so_far"] = static_cast<double>(std::exchange(disk->written, 0));
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    play();
    state.ResumeTiming();
    pauses ? keeper.save(recorder) : autosave();
  }
  if (is_over(recorder.run()) || profile.is_failing()) state.SkipWithError("the run has stopped");
  state.counters["bytes"] = {static_cast<double>(disk->written),
                             benchmark::Counter::kAvgIterations};
}

void at_both_lengths(benchmark::internal::Benchmark* lengths) {
  lengths->ArgName("minutes")->Arg(18)->Arg(180)->Iterations(24)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(save_run, every_five_seconds, false)->Apply(at_both_lengths);
BENCHMARK_CAPTURE(save_run, at_a_pause, true)->Apply(at_both_lengths);

}  // namespace
}  // namespace pd::test

BENCHMARK_MAIN();
