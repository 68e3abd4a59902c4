#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"

namespace pd {

class Canvas;

// Short messages that show over any screen, one at a time.
class Notices {
 public:
  void post(std::string text);
  void post(const Problems& problems);  // the first, if there is one

  // Only the first is shown: a disk that refuses one file refuses the rest.
  void post_cannot_save(std::string_view cause);

  void advance(double seconds);
  void draw(Canvas& canvas) const;

  std::string_view showing() const;

 private:
  std::vector<std::string> queue_;
  double shown_seconds_ = 0;
  bool said_cannot_save_ = false;
};

}  // namespace pd
