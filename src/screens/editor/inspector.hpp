#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "editor/draft.hpp"
#include "editor/handles.hpp"
#include "screens/editor/key_rows.hpp"
#include "sim/rules/module.hpp"

namespace pd {

// The panel at the editor's side: which keys are on which of its tabs.
class Inspector {
 public:
  Inspector(const FrameInput& input, Menu& menu, std::vector<Module> modules);

  // Turns to the tab of what was picked on the field or the timeline.
  void show(Selection selected);
  void start_search();

  // It takes the menu's list.
  void update(Rect frame, Draft& draft, Selection& selected);

 private:
  enum class Tab : std::uint8_t { wave, field, level, rules, modules };

  void offer_tabs(Rect row, Selection& selected);
  void offer_wave(Draft& draft);
  void offer_field(Draft& draft, Selection& selected);
  void offer_bodies(const Level& level, Selection& selected);
  void offer_level(Level& level);
  void offer_search_box();
  void offer_rules(Level& level);
  void offer_search_results(Draft& draft, Selection selected);
  void offer_modules(Rect list, Level& level);

  const FrameInput& input_;
  Menu& menu_;
  KeyRows rows_{input_, menu_};
  std::vector<Module> modules_;
  Tab tab_ = Tab::wave;
  std::set<std::string_view> unfolded_;
  std::string search_;
};

}  // namespace pd
