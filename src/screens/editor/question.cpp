#include "screens/editor/question.hpp"

#include <utility>

#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect question_plate{440, 370, 1040, 320};

class QuestionScreen final : public Screen {
 public:
  QuestionScreen(Context& shared, Screen& behind, Question question)
      : Screen(shared), behind_(behind), question_(std::move(question)) {}

  std::string_view name() const override { return "question"; }
  bool has_large_layout() const override { return false; }
  void update() override;
  void draw_behind(Canvas& canvas) override;
  void draw(Canvas& canvas) override;

 private:
  Screen& behind_;
  Question question_;
  Menu menu_{input, feedback};
};

void QuestionScreen::update() {
  const std::vector<Answer>& answers = question_.answers;
  const double pitch = (question_plate.width - 64) / static_cast<double>(answers.size());
  Rect button{question_plate.x + 40, question_plate.bottom() - 100, pitch - 16, 62};
  menu_.begin();
  const Answer* given = menu_.back_pressed() ? &answers.back() : nullptr;
  for (const Answer& answer : answers) {
    if (menu_.at(button).button(answer.label)) given = &answer;
    button.x += pitch;
  }
  menu_.end();
  if (given == nullptr) return;
  screens.close();
  if (given->act) given->act();
}

void QuestionScreen::draw_behind(Canvas& canvas) {
  const auto dimmed = canvas.with_brightness(1 - 0.65 * eased_in(input.screen_seconds, 0, 0.2));
  behind_.draw_behind(canvas);
}

void QuestionScreen::draw(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const Vec2 corner{question_plate.x + 40, question_plate.y};
  canvas.rectangle(question_plate.grown(-14), black);
  draw_plate(canvas, question_plate, 0.6);
  canvas.text(question_.title, corner + Vec2{0, 56},
              {.size = 40, .color = palette.text, .bold = true, .spacing = 4});
  canvas.paragraph(question_.text, corner + Vec2{0, 114},
                   {.size = 26, .color = palette.text_dim, .max_width = question_plate.width - 80},
                   34, 3);
  menu_.draw_items(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_question_screen(Context& context, Screen& behind, Question question) {
  return std::make_unique<QuestionScreen>(context, behind, std::move(question));
}

}  // namespace pd
