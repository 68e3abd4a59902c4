// A function has the same address in every copy of a WebAssembly program, so the page can send one
// to the copy in page/worker.js.

#include "platform/background_job.hpp"

#include <emscripten.h>

namespace pd {

struct BackgroundJob::State {};

BackgroundJob::BackgroundJob(Work work, std::span<const std::byte> input) {
  EM_ASM({ Module.page.startJob($0, HEAPU8.slice($1, $1 + $2)); }, work, input.data(), input.size());
}

BackgroundJob::~BackgroundJob() = default;

std::optional<BackgroundJob::Output> BackgroundJob::take_output() {
  const int words = EM_ASM_INT({ return Module.page.jobOutputLength(); });
  if (words < 0) return {};
  Output output(words);
  EM_ASM({ HEAPU32.set(Module.page.takeJobOutput(), $0 / 4); }, output.data());
  return output;
}

// In the worker.
extern "C" EMSCRIPTEN_KEEPALIVE void run_job(BackgroundJob::Work work, const std::byte* input,
                                             std::size_t size) {
  const BackgroundJob::Output output = work({input, size});
  EM_ASM({ Module.finishJob(HEAPU32.slice($0 / 4, $0 / 4 + $1)); }, output.data(), output.size());
}

}  // namespace pd
