#include "platform/stick_mapping.hpp"

#include <SDL_gamecontroller.h>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "io/text.hpp"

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

bool is_guid(std::string_view text) {
  return text.size() == guid_digits &&
         text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::string without_sign(const std::string& name) {
  return name.substr(name.starts_with('+') || name.starts_with('-') ? 1 : 0);
}

// SDL passes over a field that it does not know, as newer lists have them. It passes over a slip in
// one that it does know as silently, and only that is worth a word.
bool is_slip(std::string field) {
  std::erase(field, ' ');
  const std::size_t colon = field.find(':');
  if (colon == std::string::npos) return false;
  const std::string target = without_sign(field.substr(0, colon));
  const std::string source = without_sign(field.substr(colon + 1));
  const bool known = SDL_GameControllerGetButtonFromString(target.c_str()) >= 0 ||
                     SDL_GameControllerGetAxisFromString(target.c_str()) >= 0;
  return known && !source.empty() && !(is_one_of(source[0], "abh") && is_digit(source[1]));
}

// SDL's own list also has lines for "xinput" and "hidapi".
bool is_whole_line(const std::string& mapping) {
  const std::string first = mapping.substr(0, mapping.find(','));
  return first.size() < mapping.size() &&
         (is_guid(first) || first == "xinput" || first == "hidapi" || first == "default");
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
  if (!is_guid(model) && !is_whole_line(mapping)) {
    return "a stick is named by SDL's GUID, of 32 digits and letters a to f";
  }
  constexpr std::string_view advice = "delete the line to set the stick up again";
  if (mapping.find(':') == std::string::npos) {
    return fmt::format(R"(must be a mapping such as "dpup:h0.1,a:b0"; {})", advice);
  }
  std::istringstream fields(mapping);
  for (std::string field; std::getline(fields, field, ',');) {
    if (!is_slip(field)) continue;
    return fmt::format("{} names no button, axis or hat, as b0, a1 and h0.1 do; {}",
                       in_quotes(field), advice);
  }
  return "";
}

std::string mapping_line(const std::string& model, const std::string& mapping) {
  if (is_whole_line(mapping)) return mapping;
  // SDL 2.26 misses some devices unless told the checksum that is in their GUID, low byte first.
  const bool has_crc = mapping.find("crc:") != std::string::npos;
  const std::string crc =
      has_crc ? "" : fmt::format("crc:{}{},", model.substr(6, 2), model.substr(4, 2));
  return fmt::format("{},Stick,{}{},", model, crc, mapping);
}

std::string raw_label(RawControl control) {
  using enum RawControl::Kind;
  if (control.kind == button) return tr("Button {number}", {{"number", control.index + 1}});
  if (control.kind == hat) return tr("Hat {number}", {{"number", control.index + 1}});
  return tr("Axis {number}", {{"number", control.index + 1}});
}

}  // namespace pd
