#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "sim/rules/level_keys.hpp"
#include "ui/menu.hpp"

namespace pd {

// Level keys as rows of a menu's list. They are made from sim/rules/level_keys, so a new key is
// shown with no work.
class KeyRows {
 public:
  static constexpr double row_height = 38;
  static constexpr double gap = 5;

  KeyRows(const FrameInput& input, Menu& menu) : input_(input), menu_(menu) {}

  // Once a frame, before any row. It starts the menu's list.
  void begin(Rect list, const Level& level);

  // The common ones first.
  void offer_keys(const KeyTable& table, const std::function<bool(const Key&)>& wanted = {});
  void offer_key(std::string_view table, const Key& key);
  // A tile for each key that counts enemies.
  void offer_enemies(const KeyTable& wave);
  // In as many rows as their words need. Gives the one that is on afterwards.
  std::size_t offer_chips(std::span<const std::string> names, std::size_t on, double indent = 0,
                          const std::function<void()>& give_hint = {});
  void offer_heading(std::string_view text);

  static bool counts_enemies(const Key& key);

 private:
  void offer_name(Rect place, std::string_view table, const Key& key);
  void offer_box(Rect place, std::string_view table, const Key& key);
  void offer_words(std::string_view table, const Key& key, const WordKey& slot);
  void explain(std::string_view table, const Key& key);  // on the last item
  double chip_width(std::span<const std::string> names) const;
  double dot_width() const { return input_.target(22); }
  bool is_flawed(const Key& key) const;

  const FrameInput& input_;
  Menu& menu_;
  double width_ = 0;
  std::set<const void*> flawed_;  // members of the level being shown
};

}  // namespace pd
