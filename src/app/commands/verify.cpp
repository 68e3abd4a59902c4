#include "app/commands/verify.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "io/disk.hpp"
#include "replay/verify.hpp"

namespace pd {
namespace {

std::string verified_line(const std::filesystem::path& path, const Run& run) {
  const nlohmann::ordered_json line{{"file", to_utf8(path)},
                                    {"score", score_of(run)},
                                    {"ticks", run.tick},
                                    {"hash", fmt::format("{:016x}", hash_of(run))}};
  constexpr bool only_ascii = true;
  return line.dump(-1, ' ', only_ascii, nlohmann::ordered_json::error_handler_t::replace);
}

Problems verify_file(const std::filesystem::path& path) {
  const Loaded<Replay> replay = load_replay(path);
  if (!replay.value) return replay.problems;
  const Verification verification = verify_replay(*replay.value);
  if (verification.difference) return {file_problem(path, describe(*verification.difference))};
  fmt::print("{}\n", verified_line(path, verification.run));
  if (std::fflush(stdout) != 0) return {file_problem(path, "the result cannot be written")};
  return {};
}

}  // namespace

int run_verify(const VerifyOptions& options) {
  int status = EXIT_SUCCESS;
  for (const std::filesystem::path& path : options.files) {
    const Problems problems = verify_file(path);
    if (problems.empty()) continue;
    fmt::print(stderr, "{}\n", describe(problems));
    status = EXIT_FAILURE;
  }
  return status;
}

}  // namespace pd
