#include "app/commands/pipe_pilot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ostream>
#include <stdexcept>
#include <string>

#include "app/commands/trace.hpp"
#include "io/text.hpp"

namespace pd {

std::optional<TickInput> PipePilot::fly(const Run& run) {
  const auto answer = ask(trace_line(run));
  if (!answer) return std::nullopt;
  if (run.journey && is_choosing(run)) return choice_from(*answer, run.journey->offer.size());
  if (run.world.satellites.size() == 1) return input_from(*answer);
  if (!answer->is_array() || answer->size() != 2) refuse("expected a list of two objects");
  const Input first = input_from(answer->front());
  return TickInput(first, input_from(answer->back()));
}

std::optional<nlohmann::json> PipePilot::ask(std::string_view line) {
  out_ << line << '\n' << std::flush;
  std::array<char, max_answer_bytes + 1> text{};
  if (!out_ || in_.peek() == std::istream::traits_type::eof()) return std::nullopt;
  ++lines_read_;
  if (!in_.getline(text.data(), text.size())) {
    refuse(fmt::format("longer than {} bytes", max_answer_bytes));
  }
  const std::string_view read(text.data(), in_.gcount() - (in_.eof() ? 0 : 1));
  auto answer = nlohmann::json::parse(read, nullptr, false);
  // The parser would take a zero byte for the end of the line.
  if (answer.is_discarded() || read.find('\0') != std::string_view::npos) refuse("not JSON");
  return answer;
}

void PipePilot::refuse(std::string_view cause) const {
  throw std::runtime_error(
      fmt::format("standard input, line {}: {}", lines_read_, printable(cause)));
}

TickInput PipePilot::choice_from(const nlohmann::json& answer, std::size_t offered) const {
  const auto place = answer.find("choose");
  if (place == answer.end() || answer.size() != 1 || !place->is_number_unsigned() ||
      place->get<std::uint64_t>() >= offered) {
    refuse(fmt::format(R"(an offer takes {{"choose": N}}, with N from 0 to {})", offered - 1));
  }
  TickInput input;
  input.choice = place->get<std::uint8_t>();
  return input;
}

Input PipePilot::input_from(const nlohmann::json& answer) const {
  if (!answer.is_object()) refuse(R"(expected an object such as {"aim": 1.57, "fire": true})");
  Input input;
  for (const auto& [key, value] : answer.items()) {
    if (key == "aim") {
      if (!value.is_number()) refuse("aim must be a number, in radians");
      input.aim = aim_at_angle(std::remainder(value.get<double>(), full_turn));
    } else if (key == "throttle") {
      const std::string word = value.is_string() ? value.get<std::string>() : "";
      const auto index =
          std::find(throttle_names.begin(), throttle_names.end(), word) - throttle_names.begin();
      if (index == std::ssize(throttle_names))
        refuse(R"(throttle must be "cruise", "boost" or "brake")");
      input.throttle = static_cast<Throttle>(index);
    } else if (key == "fire" || key == "decoy") {
      if (!value.is_boolean()) refuse(key + " must be true or false");
      (key == "fire" ? input.fire : input.decoy) = value.get<bool>();
    } else {
      refuse(
          fmt::format(R"(unknown field "{}"; the fields are aim, throttle, fire and decoy)", key));
    }
  }
  return input;
}

}  // namespace pd
