#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/run.hpp"
#include "gfx/canvas.hpp"
#include "text/text.hpp"

namespace pd {

class Menu;

// A row of diamonds, filled up to `level`. A fusion has a star instead, and a module with only one
// level has nothing. `gain`, from 0 to 1, lights the last filled one as new.
void draw_level_pips(Canvas& canvas, const Module& module, std::int32_t level, Rect box,
                     Align align, double gain = 0);
double level_pips_width(const Module& module, double height);

// Gold for a fusion, and otherwise its family's.
Color module_color(const Palette& palette, const Module& module);

// "Lance, level 2: ...", with all that it does by then, and its numbers as `fitted` has them.
Text explanation_text(const Module& module, std::int32_t level, const Level& fitted);

// A build's slots as items of a menu. Each shows its icon and its level, and as much of its name
// and its effect as it has room for. The footer explains the one with the focus in full.
class HeldModules {
 public:
  HeldModules() = default;
  // `campaign` must outlive this. `fitted` has the build applied.
  HeldModules(const Campaign& campaign, const Build& build, const Level& fitted);
  explicit HeldModules(const Run& run);

  // With the empty ones. 0 outside the campaign.
  std::size_t slots() const { return slots_; }
  const std::string& explanation(std::size_t slot) const { return held_[slot].explanation; }

  // Lights the slots of this module and of the one that it fuses with.
  void point_out(std::optional<std::size_t> module) { pointed_ = module; }

  void offer_strip(Menu& menu, Rect strip, Align align) const;
  // In as few columns as leave each row this height.
  void offer_grid(Menu& menu, Rect area, double row_height) const;
  // As the menu's next item; true if it was pressed.
  bool offer_slot(Menu& menu, std::size_t slot) const;

 private:
  struct Held {
    Fitting fitting;
    std::string effect;
    std::string numbers;
    std::string explanation;
  };

  void draw_slot(Canvas& canvas, const Held& held, Rect rect) const;

  const Campaign* campaign_ = nullptr;
  std::vector<Held> held_;
  std::size_t slots_ = 0;
  std::optional<std::size_t> pointed_;
};

}  // namespace pd
