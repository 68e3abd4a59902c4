#include <fmt/format.h>

#include <algorithm>

#include "screens/campaign/record_pages.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect record_grid{page_body.x, page_body.y, page_body.width, 580};
constexpr Rect record_detail{page_body.x, 796, page_body.width, 144};

class RecordScreen final : public Screen {
 public:
  RecordScreen(Context& shared, const RunPlan& campaign)
      : Screen(shared), pages_(record_pages(shared, campaign)) {}

  std::string_view name() const override { return "record"; }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  const std::vector<RecordTile>& tiles() const { return pages_[page_].tiles; }
  Rect tile_rect(std::size_t index) const;
  void draw_tile(Canvas& canvas, std::size_t index) const;
  void draw_detail(Canvas& canvas) const;

  std::array<RecordPage, 4> pages_;
  std::size_t page_ = 0;
  std::size_t shown_ = 0;
  std::vector<double> glows_;
  Menu menu_{input, feedback};
};

Rect RecordScreen::tile_rect(std::size_t index) const {
  constexpr double gap = 12;
  const auto across = static_cast<std::size_t>(pages_[page_].across);
  const std::size_t rows = (tiles().size() + across - 1) / across;
  const std::size_t row = index / across;
  const Vec2 pitch{(record_grid.width + gap) / static_cast<double>(across),
                   (record_grid.height + gap) / static_cast<double>(rows)};
  return {record_grid.x + pitch.x * static_cast<double>(index % across),
          record_grid.y + pitch.y * static_cast<double>(row), pitch.x - gap, pitch.y - gap};
}

void RecordScreen::update() {
  menu_.begin();
  for (std::size_t i = 0; i < pages_.size(); ++i) {
    const Rect tab{770 + 260 * static_cast<double>(i), 96, 250, 60};
    if (!menu_.at(tab).tab(pages_[i].title, i == page_)) continue;
    page_ = i;
    shown_ = 0;
  }
  glows_.resize(tiles().size());
  for (std::size_t i = 0; i < tiles().size(); ++i) {
    menu_.at(tile_rect(i)).area(tiles()[i].title);
    if (menu_.has_focus()) shown_ = i;
    glows_[i] = menu_.focus_glow();
  }
  if (menu_.back()) screens.close();
  menu_.end();
}

void RecordScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "RECORD");
  for (std::size_t i = 0; i < tiles().size(); ++i) draw_tile(canvas, i);
  draw_detail(canvas);
  menu_.draw(canvas);
}

void RecordScreen::draw_tile(Canvas& canvas, std::size_t index) const {
  const Palette& palette = canvas.palette();
  const RecordTile& tile = tiles()[index];
  const Rect rect = tile_rect(index);
  draw_plate(canvas, rect, std::max(glows_[index], index == shown_ ? 0.35 : 0));
  if (!tile.draw) {
    canvas.text(
        "?", rect.centre(),
        {.size = 56, .color = faded(palette.text_dim, 0.4), .bold = true, .align = Align::centre});
    return;
  }
  tile.draw(canvas, rect.centre() - Vec2{0, 18}, 0.4 * (std::min(rect.height, rect.width) - 36),
            input.screen_seconds * glows_[index]);
  draw_fitted(canvas, tile.title, {rect.centre().x, rect.bottom() - 24},
              {.size = 23,
               .color = tile.earned ? palette.text : palette.text_dim,
               .align = Align::centre,
               .max_width = rect.width - 14});
}

void RecordScreen::draw_detail(Canvas& canvas) const {
  if (tiles().empty()) return;
  const Palette& palette = canvas.palette();
  const RecordTile& tile = tiles()[shown_];
  const Vec2 left{record_detail.x + 36, record_detail.y + 46};
  draw_plate(canvas, record_detail);
  canvas.text(tile.draw ? in_capitals(tile.title) : Text("NOT MET YET"), left,
              {.size = 38, .color = palette.accent, .bold = true, .spacing = 3, .max_width = 1200});
  canvas.text(tile.text, left + Vec2{0, 56},
              {.size = 29, .color = palette.text, .max_width = record_detail.width - 72});
  const auto earned = std::count_if(tiles().begin(), tiles().end(),
                                    [](const RecordTile& each) { return each.earned; });
  canvas.text(fmt::format("{} of {}", earned, tiles().size()), {record_detail.right() - 36, left.y},
              {.size = 34, .color = palette.gold, .bold = true, .align = Align::right});
}

}  // namespace

std::unique_ptr<Screen> make_record_screen(Context& context, const RunPlan& campaign) {
  return std::make_unique<RecordScreen>(context, campaign);
}

}  // namespace pd
