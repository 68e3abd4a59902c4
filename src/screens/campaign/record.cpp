#include <algorithm>
#include <functional>

#include "screens/campaign/record_pages.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr std::array record_tabs{phrase("Ranks"),   phrase("Medals"),  phrase("Enemies"),
                                 phrase("Modules"), phrase("Fusions"), phrase("Satellites")};
constexpr TextStyle tile_title_style{.size = 23, .align = Align::centre};
constexpr double tile_gap = 12;
constexpr double tile_margin = 7;

class RecordScreen final : public Screen {
 public:
  RecordScreen(Context& shared, const RunPlan& campaign)
      : Screen(shared), campaign_(campaign.campaign), pages_(record_pages(shared, campaign)) {}

  std::string_view name() const override { return "record"; }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  const RecordPage& page() const { return pages_[tab_]; }
  ListStyle grid_for(Rect area) const;
  void draw_tile(Canvas& canvas, const RecordTile& tile, const Widget& widget) const;
  void draw_detail(Canvas& canvas, Rect plate) const;

  std::shared_ptr<const Campaign> campaign_;
  std::array<RecordPage, record_tabs.size()> pages_;
  int tab_ = 0;
  std::size_t shown_ = 0;
  Menu menu_{input, feedback};
};

// As many across as the page likes, or as leave room for every title.
ListStyle RecordScreen::grid_for(Rect area) const {
  const std::vector<RecordTile>& tiles = page().tiles;
  const double line = input.ruler.line_height(tile_title_style.size);
  int across = page().across;
  const auto fits = [&](const RecordTile& tile) {
    const double width = column_of(area, 0, across, tile_gap).width - 2 * tile_margin;
    return fit_text(input.ruler, tile.title, {width, line}, tile_title_style).whole;
  };
  while (across > 2 && !std::ranges::all_of(tiles, fits)) --across;
  const std::size_t rows = std::max<std::size_t>((tiles.size() + across - 1) / across, 1);
  const double height = std::max(row_of(area, 0, rows, tile_gap).height, 3.4 * line);
  return {.row_height = height, .gap = tile_gap, .across = across};
}

void RecordScreen::update() {
  menu_.begin();
  Rect heading = page_of(input).heading;
  Rect corner = cut_right(heading, input.space(1200, 1380));
  if (menu_.tabs(cut_bottom(corner, std::min(input.target(60), corner.height)), tab_, record_tabs))
    shown_ = 0;
  Rect body = menu_.page(tr(in_context("of achievements", "Record")));
  double text_height = 0;
  for (const RecordTile& tile : page().tiles)
    text_height =
        std::max(text_height, input.ruler.height(tile.text, {.size = 29}, body.width - 72));
  const Rect detail = cut_bottom(body, std::max(input.space(144, 170), text_height + 86), 16);
  menu_.list(body, grid_for(body));
  for (std::size_t i = 0; i < page().tiles.size(); ++i) {
    const RecordTile& tile = page().tiles[i];
    menu_.area(tile.title, [this, &tile](Canvas& canvas, const Widget& widget) {
      draw_tile(canvas, tile, widget);
    });
    if (menu_.has_focus()) shown_ = i;
    menu_.mark(shown_ == i);
  }
  menu_.picture(detail, std::bind_front(&RecordScreen::draw_detail, this));
  if (menu_.back()) screens.close();
  menu_.end();
}

void RecordScreen::draw_tile(Canvas& canvas, const RecordTile& tile, const Widget& widget) const {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, widget.rect, std::max(widget.focus, widget.marked ? 0.35 : 0));
  if (!tile.draw) {
    draw_text(
        canvas, "?", widget.rect,
        {.size = 56, .color = faded(palette.text_dim, 0.4), .bold = true, .align = Align::centre});
    return;
  }
  Rect rest = widget.rect.grown(-tile_margin);
  TextStyle style = tile_title_style;
  style.color = tile.earned ? palette.text : palette.text_dim;
  draw_text(canvas, tile.title, cut_bottom(rest, canvas.ruler().line_height(style.size)), style);
  tile.draw(canvas, rest.centre(), 0.43 * std::min(rest.height, rest.width),
            input.screen_seconds * widget.focus);
}

void RecordScreen::draw_detail(Canvas& canvas, Rect plate) const {
  const std::vector<RecordTile>& tiles = page().tiles;
  if (tiles.empty()) return;
  const Palette& palette = canvas.palette();
  const RecordTile& tile = tiles[shown_];
  draw_plate(canvas, plate);
  Rect rest = inset(plate, 36, 14);
  Rect top = cut_top(rest, 56);
  const auto earned = std::ranges::count(tiles, true, &RecordTile::earned);
  const Rect count =
      draw_text(canvas, tr("{found} of {all}", {{"found", earned}, {"all", tiles.size()}}), top,
                {.size = 34, .color = palette.gold, .bold = true, .align = Align::right});
  cut_right(top, count.width, 20);
  draw_text(canvas, in_capitals(tile.title.empty() ? tr("Not met yet") : Text(tile.title)), top,
            {.size = 38, .color = palette.accent, .bold = true, .spacing = 3});
  draw_text(canvas, tile.text, rest, {.size = 29, .color = palette.text});
}

}  // namespace

std::unique_ptr<Screen> make_record_screen(Context& context, const RunPlan& campaign) {
  return std::make_unique<RecordScreen>(context, campaign);
}

}  // namespace pd
