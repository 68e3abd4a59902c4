#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/menu.hpp"

namespace pd {

struct Answer {
  std::string label;
  std::function<void()> act;  // may be empty
};

struct Question {
  std::string title;
  std::string text;
  // The last must be the one that changes nothing. It has the focus, and the back key gives it.
  std::vector<Answer> answers;
};

// A question on a plate in the middle of the screen. It takes no answer from a player who is still
// tapping.
class QuestionBox {
 public:
  QuestionBox(const FrameInput& input, Feedback& feedback, Question question);

  // The answer, in the frame in which it is given.
  const Answer* update();
  void draw(Canvas& canvas) const;

 private:
  const FrameInput& input_;
  Question question_;
  Menu menu_;
};

}  // namespace pd
