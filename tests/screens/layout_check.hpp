#pragma once

// Checks a screen's layout by what it really draws. With PD_LAYOUT_PICTURES set to a folder, each
// view is also saved there as a monitor and the smallest phone show it.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "gfx/canvas_watcher.hpp"
#include "screens/sitting.hpp"
#include "text/language.hpp"

namespace pd::test {

// Words of a player's own, and too many of them for any box. Only such text may be cut.
std::string long_own_text(std::size_t characters = 40);

// Keeps what a canvas draws.
class Sketch final : public CanvasWatcher {
 public:
  struct Mark {
    Drawn drawn;
    std::string text;
    int layer = 0;
  };

  void see(const Drawn& drawn) override;

  // What is wrong with it, in a window with this many pixels to a unit.
  std::vector<std::string> faults(Rect window, double scale, bool by_touch) const;

  std::vector<Mark> marks;

 private:
  int layer_ = 0;
};

// By its code, or "made_up".
const Language& shipped_language(const std::string& code);

// Each TEST_P runs in every language, and in the made-up one. Run one with
// --gtest_filter='*Layout.Options/de'.
class Layout : public testing::TestWithParam<std::string> {
 protected:
  enum class Sizes { all, editor, smallest };

  // Looks at the top screen at every size: on every tab, scrolled to its end, and with the pointer
  // on every item. It lets a second pass first, for what slides in.
  void expect_good_layout(Sizes sizes = Sizes::all);

  LanguageScope language{shipped_language(GetParam())};
  Sitting sitting;
  // What the test has put on the screen as a player's own, and so is not translated.
  std::vector<std::string> own_words{"Test", "TEST", "AAA"};

 private:
  struct Display;

  Sketch look(const Display& display, Controls controls = {});
  void check(const Display& display, const Sketch& sketch);
  void check_page(const Display& display);
  void save_picture(const Display& display);

  std::vector<std::string> reported_;
  int pictures_ = 0;
  bool only_the_page_ = false;
};

}  // namespace pd::test
