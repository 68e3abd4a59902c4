#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pd {

// One piece of work, done while frames go on. On a desktop a thread does it. In a page a second
// copy of the program does, which shares no memory: so the work may read only its input, and that
// may point to functions but not to data. A page runs one job at a time.
class BackgroundJob {
 public:
  using Output = std::vector<std::uint32_t>;
  using Work = Output (*)(std::span<const std::byte> input);

  BackgroundJob(Work work, std::span<const std::byte> input);
  ~BackgroundJob();
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;

  // Nothing until the work is done, and not to be called after that.
  std::optional<Output> take_output();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pd
