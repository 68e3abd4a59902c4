#include "screens/layout_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>

#include "gfx/screenshot.hpp"
#include "io/text.hpp"
#include "text/language_list.hpp"
#include "text/translation.hpp"

namespace pd::test {
namespace {

constexpr std::string_view own_word = "Zzz";

Rect common_part(Rect a, Rect b) {
  const double x = std::max(a.x, b.x);
  const double y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

bool meet(Rect a, Rect b) {
  const Rect both = common_part(a, b);
  return both.width > 1 && both.height > 1;
}

bool holds(Rect box, Rect thing) {
  const Rect both = common_part(box, thing);
  return both.width >= thing.width - 1 && both.height >= thing.height - 1;
}

Rect seen_part(const Drawn& drawn) {
  return common_part(drawn.rect, drawn.clip);
}

bool is_target(const Drawn& drawn) {
  return drawn.kind == Drawn::Kind::target || drawn.kind == Drawn::Kind::tab;
}

bool is_own(const std::string& text) {
  return text.find(own_word) != std::string::npos || text.find("ZZZ") != std::string::npos;
}

// What is wrong with one thing by itself.
std::string_view fault_of(const Sketch::Mark& mark, Rect window, double scale, bool by_touch) {
  const Drawn& drawn = mark.drawn;
  const Rect& rect = drawn.rect;
  if (drawn.kind == Drawn::Kind::box) return {};
  if (!holds(window, seen_part(drawn))) return "leaves the window";
  if (is_target(drawn)) {
    const bool small = std::min(rect.width, rect.height) * scale < 40 - 0.01;
    return by_touch && small ? "is a target under 40 px" : "";
  }
  if (by_touch && drawn.size * scale < 12 - 0.01) return "is text under 12 px";
  // A list that scrolls may hide part of a line's height, but never of its width.
  const bool cut = drawn.cut || seen_part(drawn).width < rect.width - 1;
  return cut && !is_own(mark.text) ? "is cut" : "";
}

std::string_view clash_of(const Drawn& one, const Drawn& other) {
  if (!meet(seen_part(one), seen_part(other))) return {};
  if (is_target(one)) return is_target(other) ? "overlaps the target" : "";
  if (one.kind != Drawn::Kind::text) return {};
  if (other.kind == Drawn::Kind::text) return "overlaps the text";
  return holds(other.rect, seen_part(one)) ? "" : "crosses the edge of the box";
}

Controls pointing(Viewport viewport, Vec2 in_layout) {
  const Vec2 pixel = viewport.layout_to_pixel(in_layout);
  return {.pointer = {.x = pixel.x, .y = pixel.y, .moved = true}};
}

std::vector<std::string> layout_languages() {
  std::vector<std::string> codes{"made_up"};
  for (const ListedLanguage& language : list_languages(source_dir() / "assets/languages")) {
    codes.push_back(language.code);
  }
  return codes;
}

}  // namespace

const Language& shipped_language(const std::string& code) {
  if (code == "en") return english();
  if (code == "made_up") return made_up_language();
  static std::map<std::string, Loaded<Translation>> loaded;
  Loaded<Translation>& known = loaded[code];
  if (!known.value) known = Translation::load(source_dir() / "assets/languages" / (code + ".po"));
  if (!known.value) throw std::runtime_error(describe(known.problems));
  return *known.value;
}

std::string long_own_text(std::size_t characters) {
  std::string text;
  while (text.size() + 4 <= characters) text += std::string(own_word) + ' ';
  return text.substr(0, text.size() - 1);
}

// Labels on the field go where the fight puts them, and what is dimmed lies behind the page.
void Sketch::see(const Drawn& drawn) {
  if (drawn.kind == Drawn::Kind::layer) {
    ++layer_;
  } else if (!drawn.in_field && drawn.kind != Drawn::Kind::gauge && drawn.brightness > 0.7 &&
             drawn.opacity > 0.1 && meet(drawn.rect, drawn.clip)) {
    marks.push_back({drawn, std::string(drawn.text), layer_});
    marks.back().drawn.text = {};
  }
}

std::vector<std::string> Sketch::faults(Rect window, double scale, bool by_touch) const {
  std::vector<std::string> found;
  for (const Mark& mark : marks) {
    if (const auto fault = fault_of(mark, window, scale, by_touch); !fault.empty()) {
      found.push_back(fmt::format("\"{}\" {}", mark.text, fault));
    }
    for (const Mark& other : marks) {
      if (&other == &mark || other.layer != mark.layer) continue;
      if (other.drawn.kind == mark.drawn.kind && &other < &mark) continue;
      const std::string_view clash = clash_of(mark.drawn, other.drawn);
      if (clash.empty()) continue;
      found.push_back(fmt::format("\"{}\" {} \"{}\"", mark.text, clash, other.text));
    }
  }
  return found;
}

struct Layout::Display {
  Viewport viewport;
  Device device;
  bool fitted;  // to fingers, as a small page is even under a keyboard

  // A hint that fits the widest margins and the largest text fits whatever lies between.
  bool is_extreme() const { return viewport.width == (fitted ? 667 : 1280); }

  std::string name() const {
    return fmt::format("{}x{}-{}", viewport.width, viewport.height,
                       device == Device::touch ? "touch" : "keys");
  }
};

// No time passes. The canvas is small and its frame is never finished, so nothing is rasterised.
Sketch Layout::look(const Display& display, Controls controls) {
  const Viewport viewport = display.viewport;
  controls.last_device = display.device;
  sitting.game().fit_to(display.fitted ? viewport.scale() : 0);
  sitting.game().update(controls, viewport, 0);
  Canvas& canvas = sitting.offscreen().canvas();
  canvas.begin_frame(viewport.width / 8,
                     viewport.height * (viewport.width / 8) / viewport.width + 1);
  Sketch sketch;
  canvas.watch(&sketch);
  if (only_the_page_) {
    sitting.context().screens.top().draw(canvas);
  } else {
    sitting.game().draw(canvas);
  }
  canvas.watch(nullptr);
  return sketch;
}

void Layout::check(const Display& display, const Sketch& sketch) {
  const Viewport viewport = display.viewport;
  std::vector<std::string> faults =
      sketch.faults(viewport.visible(), viewport.scale(), display.fitted);
  for (const Sketch::Mark& mark : sketch.marks) {
    if (mark.drawn.kind != Drawn::Kind::text || GetParam() != "made_up") continue;
    std::string text = mark.text;
    for (const std::string& word : own_words) {
      for (std::size_t at = 0; (at = text.find(word)) != std::string::npos;) {
        text.erase(at, word.size());
      }
    }
    // A single letter is a key or an initial.
    if (count_characters(text) > 1 && !could_be_made_up(text)) {
      faults.push_back(fmt::format("\"{}\" is not translated", mark.text));
    }
  }
  for (const std::string& fault : faults) {
    if (std::ranges::find(reported_, fault) != reported_.end()) continue;
    reported_.push_back(fault);
    ADD_FAILURE() << sitting.screen() << " at " << display.name() << ": " << fault;
  }
}

void Layout::save_picture(const Display& display) {
  const char* folder = std::getenv("PD_LAYOUT_PICTURES");
  if (folder == nullptr || (display.name() != "1280x720-keys" && display.name() != "667x375-touch"))
    return;
  std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
  std::ranges::replace(test, '/', '-');
  Offscreen offscreen(display.viewport.width, display.viewport.height, *sitting.launch.fonts);
  sitting.game().draw(offscreen.begin_frame());
  save_png(offscreen.end_frame(),
           std::filesystem::path(folder) /
               fmt::format("{}-{:03}-{}.png", test, pictures_++, display.name()));
}

void Layout::check_page(const Display& display) {
  constexpr int most_swipes = 40;
  const Viewport viewport = display.viewport;
  save_picture(display);
  only_the_page_ = false;
  std::vector<std::string> pointed_at;
  std::optional<Vec2> in_list;
  Sketch sketch = look(display);
  // What lies behind a page is most of the work, and does not change. The editor is all behind.
  only_the_page_ = sitting.screen() != "editor";
  for (int swipes = 0; swipes < most_swipes; ++swipes) {
    check(display, sketch);
    for (const auto& [drawn, label, layer] : sketch.marks) {
      if (drawn.clip.height < 0.95 * viewport.visible().height && drawn.kind != Drawn::Kind::text) {
        in_list = drawn.clip.centre();
      }
      if (!is_target(drawn) || std::ranges::find(pointed_at, label) != pointed_at.end()) continue;
      pointed_at.push_back(label);
      if (display.is_extreme())
        check(display, look(display, pointing(viewport, seen_part(drawn).centre())));
    }
    if (!in_list) return;
    Controls swipe = pointing(viewport, *in_list);
    swipe.pointer.swipe = -400 * viewport.scale();
    const Sketch before = look(display, pointing(viewport, *in_list));
    sketch = look(display, swipe);
    const auto top = [](const Sketch::Mark& mark) { return mark.drawn.rect.y; };
    if (!std::ranges::equal(sketch.marks, before.marks, {}, top, top)) continue;
    swipe.pointer.swipe *= -most_swipes;
    look(display, swipe);
    return;
  }
}

void Layout::expect_good_layout(Sizes sizes) {
  static constexpr Display displays[] = {
      {{1280, 720}, Device::keyboard, false}, {{1024, 768}, Device::keyboard, false},
      {{1280, 720}, Device::touch, true},     {{1024, 768}, Device::touch, true},
      {{844, 390}, Device::touch, true},      {{667, 375}, Device::touch, true},
      {{667, 375}, Device::keyboard, true}};
  look(displays[0]);  // the backdrop fades in from its first drawing
  sitting.wait(1);
  for (const Display& display : displays) {
    if (sizes == Sizes::editor && display.viewport.width < 1024) continue;
    if (sizes == Sizes::smallest && display.name() != "667x375-touch") continue;
    // A translation is tried on a monitor, and on the smallest screen that has this page.
    const std::string tightest = sizes == Sizes::editor ? "1024x768-touch" : "667x375-touch";
    const bool is_translation = GetParam() != "en" && GetParam() != "made_up";
    if (is_translation && display.name() != "1280x720-keys" && display.name() != tightest) continue;
    only_the_page_ = false;
    std::vector<Vec2> tabs;
    for (const Sketch::Mark& mark : look(display).marks) {
      if (mark.drawn.kind == Drawn::Kind::tab) tabs.push_back(mark.drawn.rect.centre());
    }
    if (tabs.empty()) check_page(display);
    // The first comes last, and so is left open.
    std::ranges::reverse(tabs);
    for (const Vec2 tab : tabs) {
      Controls click = pointing(display.viewport, tab);
      click.pointer.landed = click.pointer.clicked = true;
      for (const Controls& controls : {Controls{}, click, Controls{}}) {
        for (int frame = 0; frame < (controls.pointer.clicked ? 1 : 3); ++frame) {
          Controls by_device = controls;
          by_device.last_device = display.device;
          sitting.game().update(by_device, display.viewport, 0.2);
        }
      }
      check_page(display);
    }
  }
  sitting.game().fit_to(0);
  sitting.frame();
}

INSTANTIATE_TEST_SUITE_P(In, Layout, testing::ValuesIn(layout_languages()),
                         [](const auto& info) { return info.param; });

}  // namespace pd::test
