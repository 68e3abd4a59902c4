#include "platform/player_devices.hpp"

#include "text/tr.hpp"

namespace pd {

bool is_on_desk(Source source) {
  return source.device == Device::keyboard || source.device == Device::mouse;
}

std::size_t seat_of(const PlayerDevices& seating, Source source) {
  if (!seating.second) return 0;
  const bool has_desk = is_on_desk(*seating.second) && !is_on_desk(seating.first);
  return source == *seating.second || (has_desk && is_on_desk(source)) ? 1 : 0;
}

std::string seat_label(const PlayerDevices& seating, std::size_t seat) {
  const Source source = seat == 0 ? seating.first : seating.second.value_or(seating.first);
  if (source.device == Device::gamepad) return tr("Gamepad {number}", {{"number", source.pad + 1}});
  if (source.device == Device::touch) return tr("Touch");
  if (seat_of(seating, {Device::keyboard}) == seat_of(seating, {Device::mouse})) {
    return tr("Keyboard and mouse");
  }
  return source.device == Device::keyboard ? tr("Keyboard") : tr("Mouse");
}

}  // namespace pd
