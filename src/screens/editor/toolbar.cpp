#include "screens/editor/toolbar.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "screens/editor/layout.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"

namespace pd {
namespace {

struct ToolButton {
  EditorCommand command;
  Text label;
  Text hint;
  std::string key;
  bool enabled = true;
  bool marked = false;
  bool starts_group = false;
};

std::array<ToolButton, 8> tool_buttons(const FrameInput& input, const Document& document,
                                       bool xray) {
  const Level& level = document.draft().level;
  const auto with_ctrl = [](const char* letter) { return tr("Ctrl+{key}", {{"key", letter}}); };
  return {{
      {EditorCommand::add_turret, tr("+ Turret"),
       tr("Add a turret, then drag it where you want it."), "", level.turrets.size() < max_turrets},
      {EditorCommand::add_moon, tr("+ Moon"),
       tr("Add a moon. It stops bombs and shots, and the satellite can orbit it."), "",
       !level.moon},
      {EditorCommand::xray, tr("X-ray"), tr("Show what the turrets and missiles are working out."),
       key_for(input, Action::xray), true, xray},
      {EditorCommand::undo, tr("Undo"), tr("Take back the last change."), with_ctrl("Z"),
       document.history.can_undo(), false, true},
      {EditorCommand::redo, tr("Redo"), tr("Make that change again."), with_ctrl("Y"),
       document.history.can_redo()},
      {EditorCommand::share, tr("Share"), tr("Save the level and give it to someone."), "", true,
       false, true},
      {EditorCommand::save, tr("Save"), tr("Write the level to its file."), with_ctrl("S"), true,
       document.is_modified()},
      {EditorCommand::play, tr("Play from wave {wave}", {{"wave", document.draft().wave + 1}}),
       tr("Play it yourself, and come back to the same place."), confirm_label(Device::keyboard),
       true, true},
  }};
}

void draw_level_title(Canvas& canvas, Rect rest, const Document& document, bool has_no_backup) {
  const Palette& palette = canvas.palette();
  const bool saved = document.is_on_disk() && !document.is_modified();
  const bool at_risk = has_no_backup && document.is_modified();
  const std::string status = saved     ? printable(to_utf8(document.path().value_or("").filename()))
                             : at_risk ? std::string(tr("Not backed up"))
                                       : std::string(tr("Not saved"));
  TextStyle small{.size = 21, .color = document.is_modified() ? palette.gold : palette.text_dim};
  if (at_risk) small.color = palette.danger;
  const double status_width = std::min(canvas.text_width(status, small) + 2, 0.55 * rest.width);
  const TextStyle large{.size = 34,
                        .color = palette.text,
                        .bold = true,
                        .spacing = 1,
                        .max_width = rest.width - status_width - 16};
  cut_left(rest, canvas.text(document.draft().level.name, {rest.x, rest.centre().y}, large), 16);
  cut_top(rest, 6);
  draw_text(canvas, status, rest, small);
}

}  // namespace

std::optional<EditorCommand> offer_toolbar(const FrameInput& input, Menu& menu, Rect row,
                                           const Document& document, ToolbarState state) {
  std::optional<EditorCommand> command;
  const Text back = tr("Back");
  if (menu.at(cut_left(row, editor_width_for(input, WidgetKind::button, back), 20)).button(back)) {
    command = EditorCommand::leave;
  }
  menu.hint(with_shortcut(input, tr("Leave the editor."), back_label(Device::keyboard)));

  const auto buttons = tool_buttons(input, document, state.xray);
  for (auto button = buttons.rbegin(); button != buttons.rend(); ++button) {
    // The last is measured for any wave, so that the rest hold still.
    const Text longest = button->command == EditorCommand::play
                             ? tr("Play from wave {wave}", {{"wave", 88}})
                             : button->label;
    const Rect place = cut_right(row, editor_width_for(input, WidgetKind::button, longest),
                                 button->starts_group ? 22 : 8);
    if (menu.at(place).enabled_if(button->enabled).button(button->label)) command = button->command;
    menu.mark(button->marked);
    menu.hint(with_shortcut(input, button->hint, button->key));
  }
  menu.at(row).picture([&document, state](Canvas& canvas, const Widget& widget) {
    draw_level_title(canvas, widget.rect, document, state.has_no_backup);
  });
  return command;
}

}  // namespace pd
