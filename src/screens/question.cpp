#include "ui/question.hpp"

#include <utility>

#include "screens/context.hpp"
#include "screens/screens.hpp"

namespace pd {
namespace {

class QuestionScreen final : public Screen {
 public:
  QuestionScreen(Context& shared, Question question)
      : Screen(shared), box_(input, feedback, std::move(question)) {}

  std::string_view name() const override { return "question"; }
  bool has_large_layout() const override { return screens.under(*this).has_large_layout(); }

  void update() override {
    const Answer* given = box_.update();
    if (given == nullptr) return;
    screens.close();
    if (given->act) given->act();
  }

  void draw_behind(Canvas& canvas) override {
    const auto dimmed = canvas.with_brightness(1 - 0.65 * eased_in(input.screen_seconds, 0, 0.2));
    screens.under(*this).draw_behind(canvas);
  }

  void draw(Canvas& canvas) override { box_.draw(canvas); }

 private:
  QuestionBox box_;
};

}  // namespace

std::unique_ptr<Screen> make_question_screen(Context& context, Question question) {
  return std::make_unique<QuestionScreen>(context, std::move(question));
}

void ask(Context& context, Question question) {
  context.screens.open(make_question_screen(context, std::move(question)));
}

}  // namespace pd
