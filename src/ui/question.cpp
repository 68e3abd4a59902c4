#include "ui/question.hpp"

#include <algorithm>
#include <utility>

#include "text/format.hpp"

namespace pd {

QuestionBox::QuestionBox(const FrameInput& input, Feedback& feedback, Question question)
    : input_(input), question_(std::move(question)), menu_(input, feedback, MenuKind::guarded) {}

const Answer* QuestionBox::update() {
  constexpr double padding = 40;
  constexpr double title_height = 60;
  const double width = input_.space(1040, 1640);
  const double words_height =
      input_.ruler.height(question_.text, {.size = paragraph_text_size}, width - 2 * padding);
  const double height = title_height + words_height + input_.target(62) + 3 * padding;
  const Rect plate = middle_of(page_of(input_).above_footer(), width, height);
  Rect inside = inset(plate, padding, padding - 6);

  menu_.begin();
  menu_.at(plate).picture([](Canvas& canvas, const Widget& widget) {
    canvas.rectangle(widget.rect.grown(-14), black);
    draw_plate(canvas, widget.rect, 0.6);
  });
  menu_.at(cut_top(inside, title_height, 16)).picture([this](Canvas& canvas, const Widget& widget) {
    draw_text(canvas, in_capitals(question_.title), widget.rect,
              {.size = 40, .color = canvas.palette().text, .bold = true, .spacing = 4});
  });
  menu_.shelf(cut_bottom(inside, input_.target(62), 24));
  menu_.at(inside).paragraph(question_.text);
  const Answer* given = input_.controls.menu.back ? &question_.answers.back() : nullptr;
  for (const Answer& answer : question_.answers) {
    if (menu_.button(answer.label)) given = &answer;
  }
  menu_.focus_by_default();
  menu_.end();
  return given;
}

void QuestionBox::draw(Canvas& canvas) const {
  canvas.note({.kind = Drawn::Kind::layer});
  menu_.draw_items(canvas);
}

}  // namespace pd
