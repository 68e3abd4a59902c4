#include "platform/background_job.hpp"

#include <chrono>
#include <future>

namespace pd {

struct BackgroundJob::State {
  std::future<Output> output;
};

BackgroundJob::BackgroundJob(Work work, std::span<const std::byte> input)
    : state_(std::make_unique<State>()) {
  state_->output = std::async(std::launch::async, work, std::vector(input.begin(), input.end()));
}

BackgroundJob::~BackgroundJob() = default;

std::optional<BackgroundJob::Output> BackgroundJob::take_output() {
  if (state_->output.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
  return state_->output.get();
}

}  // namespace pd
