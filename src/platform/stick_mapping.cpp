#include "platform/stick_mapping.hpp"

#include <SDL_gamecontroller.h>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "text/tr.hpp"

namespace pd {
namespace {

constexpr std::size_t guid_digits = 32;

std::string source_name(RawControl control) {
  using enum RawControl::Kind;
  if (control.kind == button) return fmt::format("b{}", control.index);
  if (control.kind == hat) return fmt::format("h{}.{}", control.index, control.way);
  if (control.kind == whole_axis) {
    return fmt::format("a{}{}", control.index, control.way < 0 ? "~" : "");
  }
  return fmt::format("{}a{}", control.way < 0 ? '-' : '+', control.index);
}

std::string without_sign(const std::string& name) {
  return name.substr(name.starts_with('+') || name.starts_with('-') ? 1 : 0);
}

bool is_mapping_pair(const std::string& pair) {
  const std::size_t colon = pair.find(':');
  if (colon == std::string::npos) return false;
  const std::string target = without_sign(pair.substr(0, colon));
  const std::string source = without_sign(pair.substr(colon + 1));
  const bool known = SDL_GameControllerGetButtonFromString(target.c_str()) >= 0 ||
                     SDL_GameControllerGetAxisFromString(target.c_str()) >= 0;
  return known && source.size() >= 2 && source.size() <= 6 && source.find_first_of("abh") == 0 &&
         source.find_first_not_of("0123456789.~", 1) == std::string::npos;
}

}  // namespace

std::string mapping_from(const StickAnswers& answers) {
  const bool analogue = std::all_of(answers.begin(), answers.begin() + stick_fire_step,
                                    [](const auto& press) { return press && press->analogue; });
  std::string mapping;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const std::optional<RawPress>& press = answers[i];
    if (!press) continue;
    const StickStep& step = stick_steps[i];
    mapping += fmt::format("{}{}:{}", mapping.empty() ? "" : ",",
                           analogue && i < stick_fire_step ? step.analogue_target : step.target,
                           source_name(press->control));
  }
  return mapping;
}

std::string mapping_problem(const std::string& model, const std::string& mapping) {
  if (model.size() != guid_digits ||
      model.find_first_not_of("0123456789abcdef") != std::string::npos) {
    return "a stick is named by SDL's GUID, of 32 digits and small letters a to f";
  }
  std::istringstream pairs(mapping);
  bool good = !mapping.empty();
  for (std::string pair; good && std::getline(pairs, pair, ',');) good = is_mapping_pair(pair);
  return good ? ""
              : R"(must be a mapping such as "dpup:h0.1,a:b0"; delete the line to set it up again)";
}

std::string raw_label(RawControl control) {
  using enum RawControl::Kind;
  if (control.kind == button) return tr("Button {number}", {{"number", control.index + 1}});
  if (control.kind == hat) return tr("Hat {number}", {{"number", control.index + 1}});
  return tr("Axis {number}", {{"number", control.index + 1}});
}

}  // namespace pd
