#pragma once

#include <cstdint>
#include <optional>

#include "editor/document.hpp"
#include "ui/menu.hpp"

namespace pd {

enum class EditorCommand : std::uint8_t {
  leave,
  add_turret,
  add_moon,
  xray,
  undo,
  redo,
  share,
  save,
  play
};

struct ToolbarState {
  bool xray = false;
  bool has_no_backup = false;  // its draft cannot be written
};

// The buttons along the top of the editor, and the level's name among them.
std::optional<EditorCommand> offer_toolbar(const FrameInput& input, Menu& menu, Rect row,
                                           const Document& document, ToolbarState state);

}  // namespace pd
