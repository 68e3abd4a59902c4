#include "ui/frame_graph.hpp"

#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double bar_width = 3;
constexpr double budget_height = 48;  // bars stop at twice this
constexpr double margin = 14;
constexpr double caption_height = 32;

}  // namespace

void FrameGraph::record(double frame_seconds, double work_seconds) {
  samples_[recorded_++ % samples_.size()] = {frame_seconds, work_seconds};
}

void FrameGraph::draw(Canvas& canvas, double budget_seconds) const {
  const Palette& palette = canvas.palette();
  const std::int64_t draw_calls = canvas.draw_calls() + 1;
  const double width = bar_width * static_cast<double>(samples_.size());
  const Rect plot{canvas.visible().right() - 48 - margin - width, 230, width, 2 * budget_height};
  canvas.panel({plot.x - margin, plot.y - caption_height - margin, plot.width + 2 * margin,
                plot.height + caption_height + 2 * margin},
               8, palette.panel);

  const auto bar = [&](double x, double seconds, Color color) {
    const double height = std::min(seconds / budget_seconds, 2.0) * budget_height;
    canvas.rectangle({x, plot.bottom() - height, bar_width, height}, color);
  };
  const std::size_t count = std::min(recorded_, samples_.size());
  Sample mean;
  double worst = 0;
  for (std::size_t age = 0; age < count; ++age) {
    const Sample& sample = samples_[(recorded_ - 1 - age) % samples_.size()];
    const double x = plot.right() - bar_width * static_cast<double>(age + 1);
    const bool late = sample.frame_seconds > 1.25 * budget_seconds;
    bar(x, sample.frame_seconds, late ? palette.danger : faded(palette.accent, 0.45));
    bar(x, sample.work_seconds, palette.gold);
    mean.frame_seconds += sample.frame_seconds / static_cast<double>(count);
    mean.work_seconds += sample.work_seconds / static_cast<double>(count);
    worst = std::max(worst, sample.frame_seconds);
  }
  canvas.rectangle({plot.x, plot.bottom() - budget_height, plot.width, 1}, palette.text_dim);

  const Text frames = tr(
      plural("{mean} ms, worst {worst}, {n} draw call", "{mean} ms, worst {worst}, {n} draw calls",
             draw_calls),
      {{"mean", decimal_text(mean.frame_seconds * 1000)}, {"worst", decimal_text(worst * 1000)}});
  const Text work = tr("work {mean} ms", {{"mean", decimal_text(mean.work_seconds * 1000)}});
  const double y = plot.y - caption_height + 10;
  canvas.text(frames, {plot.x, y}, {.size = 20, .color = palette.text});
  canvas.text(work, {plot.right(), y}, {.size = 20, .color = palette.gold, .align = Align::right});
}

}  // namespace pd
