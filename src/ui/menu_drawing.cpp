#include <algorithm>

#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {

void Menu::draw_item(Canvas& canvas, const Item& item) const {
  const Widget& widget = item.widget;
  // Rows slide in one after another, from the top down. A form is a tool, and holds still.
  const bool slides = kind_ != MenuKind::form && widget.kind != WidgetKind::title;
  const double arrived = slides ? eased_in(input_.screen_seconds, widget.rect.y * 0.00018, 0.3) : 1;
  const double awake = is_armed() || !takes_focus(widget) ? 1 : 0.55;
  const auto sliding = canvas.moved({-36 * (1 - arrived), 0});
  const auto fading = canvas.with_opacity(arrived * awake);
  if (takes_focus(widget)) {
    const auto kind = widget.kind == WidgetKind::tab ? Drawn::Kind::tab : Drawn::Kind::target;
    canvas.note({.kind = kind, .rect = widget.rect, .text = widget.label});
  }
  draw_widget(canvas, widget);
  if (widget.kind == WidgetKind::text_box || widget.kind == WidgetKind::number_box) {
    typing_.draw(canvas, widget);
  }
  if (item.painter) item.painter(canvas, widget);
}

void Menu::draw_items(Canvas& canvas) const {
  const auto fading = canvas.with_opacity(opacity_);
  for (const Item& item : items_) {
    if (item.place != Place::list) draw_item(canvas, item);
  }
  const bool scrolls = overflow() > 0;
  const auto clip = canvas.clipped(scrolls ? inset(list_, -50, -6) : canvas.visible());
  for (const Item& item : items_) {
    const Rect& rect = item.widget.rect;
    if (item.place == Place::list && rect.bottom() > list_.y && rect.y < list_.bottom()) {
      draw_item(canvas, item);
    }
  }
  if (!scrolls) return;
  const double length = list_.height + overflow();
  draw_scroll_bar(canvas, list_, scroll_ / length, (scroll_ + list_.height) / length);
}

void Menu::draw(Canvas& canvas) const {
  draw_items(canvas);
  const auto fading = canvas.with_opacity(opacity_);
  const Device device = input_.controls.last_device;
  const Text select_key = input_.one_button ? tr("Switch") : confirm_label(device);
  const Text back_key = back_ != none ? back_label(device) : Text();
  const Text selects = tr("Select");
  const Text backs = tr("Back");
  const std::initializer_list<Prompt> prompts{{select_key, selects}, {back_key, backs}};
  const TextStyle style{.size = 24, .color = canvas.palette().text_dim};

  Rect whole = footer_left_;
  if (whole.x > page_of(input_).footer.x) cut_left(whole, 20);
  Rect beside = whole;
  cut_right(beside, prompts_width(canvas, prompts), 40);
  // The prompts say what most players know, so they make way for the hint.
  const bool prompted = (device != Device::touch || input_.one_button) && beside.width > 0 &&
                        fit_text(canvas.ruler(), hint_, {beside.width, beside.height}, style).whole;
  if (prompted) draw_prompts(canvas, prompts, {whole.right(), whole.centre().y});
  draw_text(canvas, hint_, prompted ? beside : whole, style);
}

}  // namespace pd
