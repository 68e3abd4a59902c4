#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "editor/draft.hpp"
#include "editor/handles.hpp"
#include "screens/editor/form.hpp"
#include "sim/rules/module.hpp"

namespace pd {

// The panel of keys. Its rows are made from sim/level_keys, so it shows a new key with no work.
class Inspector {
 public:
  Inspector(const FrameInput& input, Form& form, std::vector<Module> modules);

  // Turns to the page of what was picked on the field or the timeline.
  void show(Selection selected);

  void update(Draft& draft, Selection& selected);
  void draw(Canvas& canvas) const;

 private:
  enum class Page : std::uint8_t { wave, field, level, rules, modules };

  void offer_tabs(Selection& selected);
  void scroll();
  void offer_wave(Draft& draft);
  void offer_enemies(const KeyTable& wave);
  void offer_field(Draft& draft, Selection& selected);
  void offer_things(const Level& level, Selection& selected);
  void offer_level(Level& level);
  void offer_rules(Level& level);
  void offer_search_results(Draft& draft, Selection selected);
  void offer_modules(Level& level);

  void offer_keys(const KeyTable& table, const std::function<bool(const Key&)>& wanted = {});
  void offer_key(std::string_view table, const Key& key);
  void offer_words(const WordKey& slot, Rect row);
  Rect next_row(double height);

  const FrameInput& input_;
  Form& form_;
  std::vector<Module> modules_;
  Page page_ = Page::wave;
  std::set<std::string_view> unfolded_;
  std::string search_;
  std::set<const void*> flawed_;  // members of the level being shown
  double scroll_ = 0;
  double length_ = 0;
  bool dragging_bar_ = false;
};

}  // namespace pd
