#include "ui/notices.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr std::size_t max_notices = 8;

double reading_seconds(std::string_view text) {
  return std::min(2.5 + static_cast<double>(text.size()) / 25, 10.0);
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
  queue_.push_back("You can play, but the game cannot save.\n" + std::string(cause));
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
  constexpr int max_lines = 4;
  const double line_height = std::max(32.0, 1.2 * canvas.options().least_text);
  const std::string& text = queue_.front();
  const double seconds_left = reading_seconds(text) - shown_seconds_;
  const double shown = eased_in(std::min(shown_seconds_, seconds_left), 0, 0.3);

  TextStyle style{.size = 24, .color = canvas.palette().text, .align = Align::centre};
  const double width = std::min(canvas.text_width(text, style) + 4, 32.5 * line_height);
  style.max_width = width;
  const int lines = std::min(canvas.paragraph_lines(text, style), max_lines);
  const Rect plate{layout_rect.centre().x - width / 2 - 36, 24 * shown, width + 72,
                   lines * line_height + 32};

  const auto fading = canvas.with_opacity(shown);
  canvas.note({.kind = Drawn::Kind::layer});
  draw_plate(canvas, plate);
  draw_plate(canvas, plate);  // twice, to hide the text beneath
  draw_plate_edge(canvas, plate, {.width = 2, .color = canvas.palette().gold, .glow = 6});
  canvas.paragraph(text, {plate.centre().x, plate.y + 16 + line_height / 2}, style, line_height,
                   max_lines);
}

}  // namespace pd
