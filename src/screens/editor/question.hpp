#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "screens/screen.hpp"

namespace pd {

struct Answer {
  std::string label;
  std::function<void()> act;  // may be empty
};

struct Question {
  std::string title;
  std::string text;
  std::vector<Answer> answers;  // the back key gives the last
};

// Shows over `behind`, which must be the screen under it, and closes at an answer.
std::unique_ptr<Screen> make_question_screen(Context& context, Screen& behind, Question question);

}  // namespace pd
