#pragma once

// Lets another program play: a line of JSON out and a line back for each tick. See docs/bots.md.

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string_view>

#include "campaign/run.hpp"

namespace pd {

inline constexpr std::size_t max_answer_bytes = 4096;

class PipePilot {
 public:
  PipePilot(std::istream& in, std::ostream& out) : in_(in), out_(out) {}

  // Shows the run, and reads every player's input for its next tick, or a choice from its offer.
  // Returns nothing at the end of input, and throws std::runtime_error for a bad line.
  std::optional<TickInput> fly(const Run& run);

 private:
  // Writes one line, and reads one line of JSON.
  std::optional<nlohmann::json> ask(std::string_view line);

  // Blames the line that was read last.
  [[noreturn]] void refuse(std::string_view cause) const;

  TickInput choice_from(const nlohmann::json& answer, std::size_t offered) const;
  Input input_from(const nlohmann::json& answer) const;

  std::istream& in_;
  std::ostream& out_;
  std::int64_t lines_read_ = 0;
};

}  // namespace pd
