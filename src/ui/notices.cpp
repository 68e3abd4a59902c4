#include "ui/notices.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr std::size_t max_notices = 8;

double reading_seconds(std::string_view text) {
  return std::min(2.5 + static_cast<double>(count_characters(text)) / 25, 10.0);
}

}  // namespace

void Notices::post(std::string text) {
  const bool queued = std::find(queue_.begin(), queue_.end(), text) != queue_.end();
  if (!queued && !text.empty() && queue_.size() < max_notices) queue_.push_back(std::move(text));
}

void Notices::post(const Problems& problems) {
  if (!problems.empty()) post(summarise(problems));
}

void Notices::post_cannot_save(std::string_view cause) {
  if (said_cannot_save_) return;
  said_cannot_save_ = true;
  queue_.push_back(tr("You can play, but the game cannot save.\n{cause}", {{"cause", cause}}));
}

void Notices::advance(double seconds) {
  if (queue_.empty()) return;
  shown_seconds_ += seconds;
  if (shown_seconds_ < reading_seconds(queue_.front())) return;
  queue_.erase(queue_.begin());
  shown_seconds_ = 0;
}

std::string_view Notices::showing() const {
  return queue_.empty() ? std::string_view{} : queue_.front();
}

void Notices::draw(Canvas& canvas) const {
  if (queue_.empty()) return;
  const std::string& text = queue_.front();
  const double seconds_left = reading_seconds(text) - shown_seconds_;
  const double shown = eased_in(std::min(shown_seconds_, seconds_left), 0, 0.3);

  const TextStyle style{.size = 24, .color = canvas.palette().text, .align = Align::centre};
  const double line = canvas.ruler().line_height(style.size);
  const Vec2 size = fit_text(canvas.ruler(), text, Vec2{32, 5} * line, style).size + 1.0;
  const Rect words{layout_rect.centre().x - size.x / 2, 24 * shown + 16, size.x, size.y};
  const Rect plate = inset(words, -36, -16);

  const auto fading = canvas.with_opacity(shown);
  canvas.note({.kind = Drawn::Kind::layer});
  draw_plate(canvas, plate);
  draw_plate(canvas, plate);  // twice, to hide the text beneath
  draw_plate_edge(canvas, plate, {.width = 2, .color = canvas.palette().gold, .glow = 6});
  draw_text(canvas, text, words, style);
}

}  // namespace pd
